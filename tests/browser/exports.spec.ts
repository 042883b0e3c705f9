import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.ts';

test.use({ locale: 'de-DE' });

test('an owner downloads the journal with decimal commas, and is told why a period is refused', async ({
  page,
  owner,
  shop,
}) => {
  const soup = await owner.addItem({ title: 'Leek Soup', price: 6.5 });
  await shop.settings({ requireCustomer: false });
  await owner.pay([(await owner.send([soup.id])).orderId]);
  async function exportJournal(query: string) {
    await page.goto(`/dashboard/reports?${query}`);
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByRole('menuitem', { name: 'Sales journal' }).click();
  }

  const [file] = await Promise.all([page.waitForEvent('download'), exportJournal('type=last_7days')]);
  expect(file.suggestedFilename()).toMatch(/^sales-journal-.*-to-.*\.csv$/);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/;Sales;[^;]+;;6,5;USD\r\n/);

  await exportJournal('type=custom&from=2025-02-02&to=2025-02-01');
  await expect(page.getByRole('status').filter({ hasText: 'after it ends' })).toBeVisible();
});
