import type { Page } from 'playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';

const PIXELS_PER_MM = 96 / 25.4;

/** Keeps what the page showed each time it asked to print. */
async function watchPrinting(page: Page) {
  const printed: string[] = [];
  await page.exposeFunction('keepPrinted', (text: string) => printed.push(text));
  await page.addInitScript('window.print = () => keepPrinted(document.body.innerText)');
  return printed;
}

async function paperWidthOf(page: Page, text: string) {
  const paper = await page.getByText(text).locator('..').boundingBox();
  return Math.round((paper?.width ?? 0) / PIXELS_PER_MM);
}

test.use({ viewport: { width: 400, height: 400 } });

test('a receipt window prints itself once, with the invoice, its taxes and the footer', async ({
  page,
  owner,
}) => {
  await owner.post('/settings/store-setting', { taxNumber: 'GB42' });
  await owner.post('/settings/print-setting', { footer: 'Come again' });
  const taxId = await owner.addTax('Sales tax', 8.25, 'exclusive');
  const { id } = await owner.addItem({ title: 'Tasting menu', price: 349, taxId });
  const { invoiceId } = await owner.pay([(await owner.send([id])).orderId]);
  const printed = await watchPrinting(page);

  await page.goto(`/print-receipt?invoice=${invoiceId}`);
  await expect.poll(() => printed).toHaveLength(1);
  expect(printed[0]).toMatch(
    /Tax No. GB42[^]*Invoice [^]*Tasting menu[^]*Sales tax 8.25% on 349.00\s+28.79\s+Total\s+\$377.79[^]*Come again/,
  );
  expect(await paperWidthOf(page, 'Come again')).toBe(80);
  await expectAccessible(page);
  expect(printed).toHaveLength(1);

  await page.getByRole('button', { name: 'Print' }).click();
  await expect.poll(() => printed).toHaveLength(2);
});

test("an unpaid order's bill says so, and its token prints in a circle on 57 mm paper", async ({
  page,
  owner,
}) => {
  await owner.post('/settings/print-setting', { pageFormat: 57 });
  const { orderId } = await owner.send([(await owner.addItem({ title: 'Tea', price: 2 })).id]);
  const printed = await watchPrinting(page);

  await page.goto(`/print-receipt?order=${orderId}`);
  await expect.poll(() => printed).toEqual([expect.stringContaining('NOT PAID')]);

  await page.goto(`/print-token?order=${orderId}`);
  await expect.poll(() => printed[1]).toMatch(/Your token\s+1\s+\d+ \w+ \d{4}, \d\d:\d\d/);
  await expect(page.getByText('1', { exact: true })).toHaveCSS('border-radius', '50%');
  expect(await paperWidthOf(page, 'Your token')).toBe(57);
  await expectAccessible(page);
});

test('a window for an unknown invoice, or for nothing, says why it printed nothing', async ({ page }) => {
  await page.goto('/print-receipt?invoice=lost');
  await expect(page.getByRole('heading', { name: 'Nothing was printed' })).toBeVisible();
  await expect(page.getByText('There is no invoice with the id lost.')).toBeVisible();
  await expectAccessible(page);

  await page.goto('/print-token');
  await expect(page.getByText('This address names no order or invoice.')).toBeVisible();
});
