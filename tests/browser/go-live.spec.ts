import { expect, expectAccessible, signInAs, test } from './fixtures.ts';

test('the admin goes live: the warning is plain, and the board empties at once', async ({
  page,
  context,
  hub,
  shop,
}) => {
  await shop.pay([(await shop.order(['Soup'])).id]);
  await shop.order(['Soup']);
  await signInAs(context, hub, await shop.addStaff(['SETTINGS']));
  await page.goto('/dashboard/settings/go-live');
  await expect(page.getByText('Only the admin can go live')).toBeVisible();

  await signInAs(context, hub, shop);
  await page.reload();
  const board = await context.newPage();
  await board.goto('/board/');
  const tokens = board.getByRole('region', { name: 'Preparing' }).getByRole('listitem');
  await expect(tokens).toHaveText(['1', '2']);

  await page.bringToFront();
  const goLive = page.getByRole('button', { name: 'Go live', exact: true });
  await goLive.click();
  await expect(page.getByRole('alert')).toContainText('Please choose whether to clear or keep');
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Go live and clear the practice sales' }).check();
  await goLive.click();
  const dialog = page.getByRole('alertdialog');
  await expect(dialog).toContainText('2 orders and 1 invoice worth $5.00');
  await dialog.getByRole('button', { name: 'Delete and go live' }).click();
  await expect(dialog.getByRole('alert')).toHaveText('Please type: delete 2 orders');
  await expectAccessible(page);
  await dialog.getByRole('textbox').fill('delete 2 orders');
  await dialog.getByRole('button', { name: 'Delete and go live' }).click();

  await expect(page.getByRole('region', { name: 'Your restaurant is live' })).toContainText(
    'servery.db.before-go-live-',
  );
  await board.bringToFront();
  await expect(tokens).toHaveCount(0);
  await shop.order(['Soup']);
  await expect(tokens).toHaveText(['1']);
});
