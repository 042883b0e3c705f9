import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser } from 'playwright/test';
import { startKiosk } from '#lan/kiosk/kiosk.ts';
import { launchOptions } from '../support/chromium.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test('a kiosk till is paired, outlasts its hub and its own browser, and forgets the hub only when told twice', async ({
  hub,
  owner,
  shop,
}) => {
  test.slow();
  await shop.dish('Leek Soup');
  await hub.stop();
  const folder = mkdtempSync(join(tmpdir(), 'servery-kiosk-'));
  const program = launchOptions.executablePath ?? chromium.executablePath();
  const script = `#!/bin/sh\nexec '${program}' --headless --remote-debugging-port=0 "$@"\n`;
  writeFileSync(join(folder, 'browser'), script, { mode: 0o755 });
  const news: string[] = [];
  const pace = { roundMs: 100, slowRoundMs: 100, hintAfterMs: 0, forgetAfterMs: 0, firstRelaunchMs: 10 };
  const kiosk = await startKiosk({
    role: 'pos',
    folder,
    givenHub: new URL(hub.localUrl),
    port: 0,
    browser: join(folder, 'browser'),
    say: (line) => news.push(line),
    pace: { ...pace, pageCheckEveryMs: 100 },
  });

  let browser: Browser | undefined;
  /** The page of the browser that the agent has started. */
  async function look() {
    await expect(async () => {
      const [port, path] = readFileSync(join(folder, 'chromium/DevToolsActivePort'), 'utf8').split('\n');
      if (!browser?.isConnected()) browser = await chromium.connectOverCDP(`ws://127.0.0.1:${port}${path}`);
      expect(browser.contexts()[0].pages()).toHaveLength(1);
    }).toPass({ intervals: [100] });
    return browser?.contexts()[0].pages()[0] ?? Promise.reject(new Error('No browser.'));
  }

  try {
    let page = await look();
    await expect(page.getByRole('heading', { name: 'Looking for the hub' })).toBeVisible();
    await hub.start();
    const code = page.getByRole('status', { name: 'Pairing code' }).filter({ hasText: /\d/ });
    await owner.post('/paired-screens/add', { code: await code.innerText(), role: 'pos', name: 'Counter' });
    await expect(page.getByText('Leek Soup')).toBeVisible();
    await page.evaluate(() => navigator.serviceWorker.ready);

    await hub.stop('SIGKILL');
    await page.reload();
    await expect(page.getByText('Leek Soup')).toBeVisible();

    await page.goto('chrome://crash').catch(() => undefined);
    await expect.poll(() => news.join('\n')).toContain('had a page that crashed');
    page = await look();
    await expect(page.getByText('Leek Soup')).toBeVisible();

    await page.goto(`${kiosk.url}/kiosk/`);
    await expect(page.getByText('Paired with Test Kitchen')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Forget this hub' }).click();
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(page.getByText('Paired with Test Kitchen')).toBeVisible();
    await page.getByRole('button', { name: 'Forget this hub' }).click();
    await page.getByRole('button', { name: 'Forget the hub' }).click();
    await expect(page.getByRole('heading', { name: 'Looking for the hub' })).toBeVisible();
    await page.goto(kiosk.url);
    await expect(page.getByRole('heading', { name: 'Looking for the hub' })).toBeVisible();
    await expect(page.getByText('Paired with')).toHaveCount(0);
  } finally {
    await kiosk.stop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
  await expect.poll(() => browser?.isConnected()).toBe(false);
});
