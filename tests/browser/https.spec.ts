import { createHash, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { imageDimensionsFromData } from 'image-dimensions';
import type { Page } from 'playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { OWNER } from '../support/owner.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { TillPage } from './till-page.ts';

async function logIn(page: Page) {
  await page.getByLabel('Email').fill(OWNER.username);
  await page.getByLabel('Password', { exact: true }).fill(OWNER.password);
  await page.getByRole('button', { name: 'Log In', exact: true }).click();
  await expect(new TillPage(page).menu).toContainText('Leek Soup');
}

test("a tablet is led to trust the hub, its secure till opens with no hub, and HTTP's sign-in still works", async ({
  hub,
  page,
  shop,
  playwright,
}) => {
  test.slow();
  await shop.dish('Leek Soup', 6.5);
  await page.goto('/screens');
  await page.getByRole('link', { name: 'Install the till on a tablet' }).click();
  await expect(page.getByText('This device does not trust the hub yet.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Open the Secure Till' })).toBeHidden();
  await expectAccessible(page);
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download Certificate' }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('servery-hub.crt');
  const authority = new X509Certificate(readFileSync(await download.path()));
  await expect(page.getByText(authority.fingerprint256.replaceAll(':', ' '))).toBeVisible();

  const key = authority.publicKey.export({ type: 'spki', format: 'der' });
  const trusting = `--ignore-certificate-errors-spki-list=${createHash('sha256').update(key).digest('base64')}`;
  const browser = await playwright.chromium.launch({
    ...launchOptions,
    // Not 127.0.0.1, which would be a secure context over plain HTTP too.
    args: [
      '--host-resolver-rules=MAP servery.local 127.0.0.1, MAP * ~NOTFOUND',
      '--no-proxy-server',
      trusting,
    ],
  });
  try {
    const tablet = await (
      await browser.newContext({ userAgent: 'Mozilla/5.0 (Linux; Android 14)' })
    ).newPage();
    const plain = `http://servery.local:${new URL(hub.url).port}`;
    await tablet.goto(`${plain}/https`);
    await expect(tablet.getByText('This device has a secure connection to the hub.')).toBeVisible();
    await expect(tablet.getByRole('group').getByRole('button').first()).toHaveText('Android');
    await expect(tablet.getByText('Waiting orders stay at the old address')).toBeVisible();
    await expectAccessible(tablet);

    await tablet.getByRole('link', { name: 'Open the Secure Till' }).click();
    await expect(tablet).toHaveURL(/^https:\/\/servery\.local:/);
    const secure = new URL(tablet.url()).origin;
    await tablet.goto(`${secure}/login?next=/pos/`);
    await logIn(tablet);
    await tablet.waitForFunction(() => navigator.serviceWorker.controller);

    await tablet.goto(`${plain}/login?next=/pos/`);
    await logIn(tablet);

    const { icons } = await (await fetch(`${hub.localUrl}/till.webmanifest`)).json();
    for (const { src, sizes } of [...icons, { src: '/apple-touch-icon.png', sizes: '180x180' }]) {
      const icon = imageDimensionsFromData(
        new Uint8Array(await (await fetch(hub.localUrl + src)).arrayBuffer()),
      );
      expect(`${icon?.width}x${icon?.height}`).toBe(sizes);
    }

    await hub.stop();
    await tablet.goto(`${secure}/pos/`);
    await expect(new TillPage(tablet).menu).toContainText('Leek Soup');
  } finally {
    await browser.close();
  }
});
