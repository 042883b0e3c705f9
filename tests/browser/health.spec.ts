import { expect, expectAccessible, test } from './fixtures.ts';

test('the tills say that the hub woke in 1970, and the owner puts it right from the Health page', async ({
  context,
  page,
  hub,
}) => {
  const till = await context.newPage();
  await till.goto('/dashboard/pos');
  await page.goto('/dashboard/profile');
  await page.getByRole('link', { name: 'Health' }).click();
  await expect(page.getByRole('heading', { name: 'Everything is working' })).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Till A' })).toContainText('Connected');

  await hub.stop();
  await expect(page.getByRole('heading', { name: 'The hub is not answering' })).toBeVisible();
  await hub.start('1970-01-01T00:01:00Z');
  const banner = till.getByText('sales may get the wrong date');
  await expect(banner).toBeVisible();
  await expect(page.getByRole('heading', { name: '1 thing needs attention now' })).toBeVisible();
  await expect(page.getByRole('link', { name: '1 problem' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Confirm the time' }).click();
  await page.getByRole('radio', { name: "The hub's computer" }).check();
  await page.getByRole('button', { name: 'Use this time' }).click();
  await expect(page.getByRole('dialog')).toContainText('the year is 1970, which cannot be right');
  await page.getByRole('radio', { name: 'The device you are using' }).check();
  await page.getByRole('button', { name: 'Use this time' }).click();
  await expect(page.getByText('The hub keeps the time you gave it')).toBeVisible();
  await expect(banner).toBeHidden();
});
