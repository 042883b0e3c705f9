import { join } from 'node:path';
import type { Page } from 'playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';

const sample = (name: string) => join(import.meta.dirname, '../samples', name);
const csv = (buffer: Buffer) => ({ name: 'sample.csv', mimeType: 'text/csv', buffer });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const select = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true });
const counts = (page: Page) => page.getByRole('definition');

test('an owner brings a menu from Square and customers from a spreadsheet', async ({ page }) => {
  const picker = page.locator('input[type=file]');
  const rows = page.getByRole('table', { name: 'Row by row' }).locator('tbody tr');
  await page.goto('/dashboard/settings/menu-items');
  await page.getByRole('link', { name: 'Import a menu' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download a template' }).click();
  expect((await download).suggestedFilename()).toMatch(/\.csv$/);
  await picker.setInputFiles(csv(Buffer.alloc(20 * 1024 * 1024 + 1)));
  await expect(page.getByRole('alert')).toContainText('sample.csv is over 20 MB.');

  await picker.setInputFiles(sample('square.csv'));
  await expect(page.getByText('Square export')).toBeVisible();
  await expect(page.getByRole('radio', { checked: false })).toHaveCount(2);
  await expect(page.getByText('With no answer, taxes that')).toBeVisible();
  await expect(page.getByRole('table', { name: /will be left out/ })).toContainText('Sample sales tax');
  await button(page, 'Skipped').click();
  await expect(rows).toHaveText([/Sample catch/, /Sample gift/]);
  await button(page, 'Change columns').click();
  await expectAccessible(page);

  // The preview of a first answer is held back, and a second answer overtakes it.
  await page.route(/taxes=included/, () => {});
  await page.getByRole('radio', { name: 'Tax is included in the prices' }).check();
  await expect(button(page, 'Import 4 items')).toBeDisabled();
  const dropped = page.waitForEvent('requestfailed', (request) => request.url().includes('taxes=included'));
  await page.getByRole('radio', { name: 'Tax is added at the till' }).check();
  await dropped;
  await expect(page.getByText(/A new tax: Sample sales tax/)).toBeVisible();
  await select(page, 'Name').selectOption('');
  await expect(select(page, 'Name')).toHaveAttribute('aria-invalid', 'true');
  await expect(button(page, 'Import')).toBeDisabled();
  await select(page, 'Name').selectOption({ label: 'Item Name (Sample latte)' });
  await select(page, 'Net price').selectOption({ label: 'Online Sale Price (1.00)' });

  await expect(button(page, 'Import 4 items')).toBeEnabled();

  // The hub saves the import, and its reply is lost.
  await page.evaluate(() => {
    const Real = XMLHttpRequest;
    window.XMLHttpRequest = class extends Real {
      override get status() {
        window.XMLHttpRequest = Real;
        return 0;
      }
    };
  });
  const sent = page.waitForRequest((request) => /imports\/menu(?!.*dryRun)/.test(request.url()));
  await button(page, 'Import 4 items').click();
  expect(new URL((await sent).url()).search).toBe('?taxes=added&columns=netPrice%3A9');
  await expect(page.getByRole('alert')).toContainText('Trying again is safe');
  await button(page, 'Try again').click();
  await expect(page.getByRole('heading', { name: 'Imported 4 items' })).toBeFocused();
  await expect(counts(page)).toHaveText(['4', '0', '0', '2']);
  await expect(page.getByRole('table', { name: 'What did not go in' })).toContainText('Sample gift');

  await button(page, 'Import another file').click();
  await picker.setInputFiles(sample('square.csv'));
  await expect(counts(page)).toHaveText(['0', '0', '4', '2']);
  await expect(button(page, 'Import')).toBeDisabled();

  // Square had archived the pie, so it came in sold out.
  await page
    .getByRole('navigation', { name: 'Breadcrumb' })
    .getByRole('link', { name: 'Menu Items' })
    .click();
  await select(page, 'Filter by category').selectOption('Sold out items');
  await expect(page.getByRole('list', { name: 'Menu Items' }).getByRole('heading')).toHaveText([
    'Sample old pie',
  ]);
  await button(page, 'Back on sale: Sample old pie').click();
  await expect(page.getByText('No result found!')).toBeVisible();

  await page.goto('/dashboard/customers');
  await page.getByRole('link', { name: 'Import', exact: true }).click();
  const guests = Array.from({ length: 30 }, (_, at) => `Sample guest ${at + 1},${7700900100 + at}`);
  await picker.setInputFiles(csv(Buffer.from(['Name,Ring on', ...guests].join('\n'))));
  await select(page, 'Phone').selectOption({ label: 'Ring on (7700900100)' });
  await button(page, 'Next page').click();
  await expect(rows).toHaveCount(5);
  await button(page, 'Import 30 customers').click();
  await page.getByRole('link', { name: 'View customers' }).click();
  await expect(page.getByText(/Showing \d+ of 30/)).toBeVisible();
});
