import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Page } from 'playwright/test';
import { startVirtualPrinter } from '#lan/printers/virtual/virtual-printer.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const goTo = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Settings' }).getByRole('link', { name }).click();

async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

async function confirm(page: Page, name = 'Save') {
  await button(page, name).click();
  await expect(button(page, name)).toBeHidden();
}

/** Far larger than is kept, with nothing in its right half. */
function wideLogo() {
  const canvas = createCanvas(2048, 1024);
  canvas.getContext('2d').fillRect(0, 0, 1024, 1024);
  return { name: 'logo.png', mimeType: 'image/png', buffer: canvas.toBuffer('image/png') };
}

test("an owner's typing outlives a refusal, a new logo and someone else's change, and only it is saved", async ({
  page,
  shop,
}) => {
  await page.goto('/dashboard/settings');
  await fill(page, {
    'Store Name': 'Café <b>100%</b>',
    Email: 'nobody',
    'A ticket turns amber after': '200',
  });
  await field(page, 'Currency').selectOption('JPY');
  await page.getByRole('switch', { name: 'Enable QR Menu' }).check();
  await button(page, 'Save').click();
  await expect(field(page, 'Email')).toBeFocused();
  await expect(field(page, 'Email')).toHaveAccessibleDescription('Please provide valid email!');
  await fill(page, { Email: 'hello@example.com' });
  await button(page, 'Save').click();
  await expect(page.getByText('A ticket must turn amber (200 min)')).toBeVisible();

  const picker = page.locator('[type=file]');
  await picker.setInputFiles({ ...wideLogo(), buffer: Buffer.from('a shopping list') });
  await expect(page.getByText('The file given is not an image.')).toBeVisible();
  await picker.setInputFiles(wideLogo());
  const logo = await page.getByRole('img', { name: 'Logo' }).evaluate(async (image) => {
    await image.decode();
    const pen = new OffscreenCanvas(512, 256).getContext('2d');
    pen.drawImage(image, 0, 0);
    const opacity = [100, 400].map((x) => pen.getImageData(x, 100, 1, 1).data[3]);
    return { width: image.naturalWidth, height: image.naturalHeight, opacity };
  });
  expect(logo).toEqual({ width: 512, height: 256, opacity: [255, 0] });

  await shop.settings({ phone: '0123', storeName: 'Renamed elsewhere' });
  await expect(field(page, 'Phone')).toHaveValue('0123');
  await expect(field(page, 'Store Name')).toHaveValue('Café <b>100%</b>');
  await goTo(page, 'Tables');
  await confirm(page, 'Keep editing');
  await expect(page.getByText('You have unsaved changes.')).toBeVisible();

  await fill(page, { 'A ticket turns amber after': '2' });
  const sent = page.waitForRequest((request) => request.method() === 'POST');
  await button(page, 'Save').click();
  expect((await sent).postDataJSON()).toEqual({
    storeName: 'Café <b>100%</b>',
    email: 'hello@example.com',
    currency: 'JPY',
    ticketWarnMinutes: '2',
    isQRMenuEnabled: true,
  });
  await expect(page.getByText('Everything is saved.')).toBeVisible();

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download QR Code' }).click();
  expect((await loadImage(readFileSync(await (await download).path()))).width).toBe(1080);
  await expectAccessible(page);

  await goTo(page, 'Print Settings');
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText(/Café <b>100%<\/b>.*No onions.*¥21/);
  await fill(page, { Footer: 'Come again' });
  await page.getByRole('switch', { name: 'Show Notes' }).uncheck();
  await field(page, 'Page Format').selectOption('57');
  await expect(preview).toContainText('Come again');
  await expect(preview).not.toContainText('No onions');
  await button(page, 'Save').click();
  await expect(page.getByText('Everything is saved.')).toBeVisible();
  expect(await shop.get('/settings/print-setting')).toMatchObject({
    footer: 'Come again',
    showNotes: false,
    pageFormat: 57,
  });

  await fill(page, { Header: 'Second thoughts' });
  await button(page, 'Discard').click();
  await expect(field(page, 'Header')).toHaveValue('');
  await expectAccessible(page);
});

test('an owner sets out tables, a tax and a payment type', async ({ page, shop }) => {
  await shop.table('P1', 'Pool Side');
  await page.goto('/dashboard/settings/tables');
  await button(page, 'New').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText([
    'Please provide Title!',
    "Please provide Floor or use '-'",
    "Please provide Seating Capacity or '0'",
  ]);
  await fill(page, { Title: '2', Floor: 'poolside', 'Seating Capacity': '4' });
  await expect(page.getByText('Will be saved as P2')).toBeVisible();
  await confirm(page);
  await button(page, 'New').click();
  await fill(page, { Title: '1', Floor: 'Roof', 'Seating Capacity': '0' });
  await confirm(page);

  const titles = page.getByRole('heading', { level: 3 });
  await button(page, 'Reorder tables: Pool Side').click();
  await page.getByRole('row', { name: 'P1' }).focus();
  for (const key of ['ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('row')).toHaveText(['P2', 'P1']);
  await expect(button(page, 'Move P1 down')).toBeFocused();
  await expectAccessible(page);
  await confirm(page);
  await expect(titles).toHaveText(['P2', 'P1', 'R1']);
  await button(page, 'Reorder floors').click();
  await page
    .getByRole('row', { name: 'Roof' })
    .dragTo(page.getByRole('row', { name: 'Pool Side' }), { targetPosition: { x: 100, y: 4 } });
  await confirm(page);
  await button(page, 'Edit P1').click();
  await fill(page, { Title: 'Corner' });
  await confirm(page);
  await expect(titles).toHaveText(['R1', 'P2', 'Corner']);

  await goTo(page, 'Tax Setup');
  await expect(page.getByText('No taxes yet')).toBeVisible();
  await button(page, 'New').click();
  await fill(page, { 'Rate %': '-1' });
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText([
    'Provide Title!',
    'Invalid value provided in Tax Rate!',
    'Select Tax Type!',
  ]);
  await fill(page, { Title: 'City', 'Rate %': '8.875' });
  await field(page, 'Type').selectOption('Inclusive');
  await confirm(page);
  await expect(page.getByRole('cell')).toHaveText(['1', 'City', '8.875', 'Inclusive', '']);
  await button(page, 'Delete City').click();
  await confirm(page, 'Delete');
  await expect(page.getByText('No taxes yet')).toBeVisible();

  await goTo(page, 'Payment Types');
  await expect(page.getByRole('heading', { name: 'Payment Types' })).toBeVisible();
  await button(page, 'New').click();
  await fill(page, { Title: 'Voucher' });
  await confirm(page);
  const offered = page.getByRole('switch', { name: 'Voucher is active' });
  await expect(offered).toBeChecked();
  await offered.click();
  await expect(offered).not.toBeChecked();
  await button(page, 'Edit Voucher').click();
  await field(page, 'Active').check();
  await field(page, 'Kind').selectOption('Card');
  await confirm(page);
  await expect(offered).toBeChecked();
  await expect(page.getByRole('row', { name: 'Voucher' })).toContainText('Card');
  await expectAccessible(page);
});

test('a test page waits for a printer at the wrong port, and prints once that is corrected', async ({
  page,
}) => {
  const printer = await startVirtualPrinter({ host: '127.0.0.1', columns: 48 });
  const switchedOff = await startVirtualPrinter({ host: '127.0.0.1', columns: 48 });
  await switchedOff.close();
  try {
    await page.goto('/dashboard/settings/printers');
    await button(page, 'New').click();
    await fill(page, { Title: 'Grill', 'IP Address': '127.0.0.1', Port: 'nine' });
    await button(page, 'Save').click();
    await expect(field(page, 'Port')).toHaveAccessibleDescription(/whole number from 1 to 65535/);
    await fill(page, { Port: String(switchedOff.port) });
    await confirm(page);

    const card = page.getByRole('list', { name: 'Printers' });
    await button(page, 'Test print on Grill').click();
    await expect(card).toContainText(/Offline.*1 job waiting/);
    await expectAccessible(page);
    await button(page, 'Edit Grill').click();
    await fill(page, { Port: String(printer.port) });
    await confirm(page);
    await expect(card).toContainText('Online');
    await expect.poll(() => printer.sheets.length).toBe(1);

    await button(page, 'Delete Grill').click();
    await confirm(page, 'Delete');
    await expect(page.getByText('No printers yet')).toBeVisible();
  } finally {
    await printer.close();
  }
});
