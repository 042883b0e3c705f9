import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect, test } from 'playwright/test';
import { newDataFolder, startLanHub, startNeighbour } from '../network/lan-hub.ts';
import { launchOptions } from '../support/chromium.ts';
import { hasNamespaces, openLan, type Host } from '../support/namespaces.ts';
import { expectAccessible } from './accessibility.ts';

const HERE = 'http://localhost:4400';

const leftBehind: (() => unknown)[] = [];
const whenFinished = (clear: () => unknown) => void leftBehind.push(clear);
test.afterEach(async () => {
  for (const clear of leftBehind.splice(0).toReversed()) await clear();
});

/** Playwright drives it through a pipe, so it needs no network in common with this process. */
async function launchChromiumIn({ namespace }: Host) {
  const executablePath = join(newDataFolder(whenFinished), 'chromium');
  const real = launchOptions.executablePath ?? chromium.executablePath();
  writeFileSync(executablePath, `#!/bin/sh\nexec ip netns exec ${namespace} '${real}' "$@"\n`, {
    mode: 0o700,
  });
  const browser = await chromium.launch({ ...launchOptions, executablePath });
  whenFinished(() => browser.close());
  return browser;
}

test.skip(!hasNamespaces, 'It needs network namespaces.');

test('at the hub itself, an owner gets codes that a phone can use, and finds and adds the printers', async () => {
  const data = newDataFolder(whenFinished);
  const lan = openLan(whenFinished);
  const computer = lan.addHost('hub', null);
  lan.plug(computer, 'docker0', '172.17.0.1', 'docker');
  const [hub, browser] = await Promise.all([
    startLanHub(computer, data),
    launchChromiumIn(computer),
    startNeighbour(lan.addHost('grill', '192.168.7.50'), 'printer', '192.168.7.50', 'Sample TM-20'),
    startNeighbour(lan.addHost('counter', '192.168.7.60'), 'printer'),
  ]);
  const [name = '', value = ''] = (await hub.signUp('Sample Cafe')).split('=');
  const context = await browser.newContext();
  await context.addCookies([{ name, value, url: HERE }]);
  const page = await context.newPage();

  await page.goto(`${HERE}/screens`);
  const noNetwork = page.getByText('The hub is on no network.');
  await expect(noNetwork).toBeVisible();
  computer.setAddress('192.168.7.2');
  const ways = page.getByRole('group', { name: "The hub's address" }).getByRole('button');
  await expect(ways).toHaveText(['192.168.7.2', 'servery.local']);
  await expect(noNetwork).toBeHidden();
  await expect(page.getByRole('link', { name: 'http://192.168.7.2:4400/kitchen/' })).toBeVisible();
  await ways.last().click();
  await expect(page.getByRole('link', { name: 'http://servery.local:4400/kitchen/' })).toBeVisible();
  await expect(page.getByRole('img', { name: /^QR code for/ })).toHaveCount(4);
  await expectAccessible(page);

  await page.goto(`${HERE}/dashboard/settings/printers`);
  const dialog = page.getByRole('dialog');
  const find = page.getByRole('button', { name: 'Find printers' });
  await find.click();
  await dialog.getByRole('button', { name: 'Add Sample TM-20' }).click();
  await expect(page.getByLabel('Title')).toHaveValue('Sample TM-20');
  await expect(page.getByLabel('IP Address')).toHaveValue('192.168.7.50');
  await page.getByLabel('Title').fill('Grill');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toBeHidden();

  await find.click();
  const found = dialog.getByRole('listitem');
  await expect(found).toHaveText([/^Grill.*192\.168\.7\.50.*Added$/]);
  await dialog.getByRole('button', { name: 'Scan the network' }).click();
  await expect(dialog.getByRole('status')).toHaveText('The scan found 1 more.');
  await expect(found).toHaveCount(2);
  await expectAccessible(page);
  await startNeighbour(lan.addHost('bar', '192.168.7.70'), 'printer', '192.168.7.70', 'Sample TM-30');
  await dialog.getByRole('button', { name: 'Look again' }).click();
  await expect(found).toHaveCount(3);
  await dialog.getByRole('button', { name: 'Add 192.168.7.60' }).click();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toBeHidden();
  expect(await hub.call('/printers')).toMatchObject([
    { title: 'Grill', host: '192.168.7.50', port: 9100 },
    { title: 'Printer at 192.168.7.60', host: '192.168.7.60', port: 9100 },
  ]);
});
