import { expect, expectAccessible, test } from './fixtures.ts';
import { loseReplies } from './page-probes.ts';

test('a table splits by item and pays in card and cash, and a till whose bill is stale is told', async ({
  till,
  shop,
  page,
}) => {
  await shop.post('/settings/house-rules', { splitBills: true, tips: true, cashRounding: 0.05 });
  await shop.dish('Stew', 14.68);
  const atTable = { deliveryType: 'dinein', tableId: await shop.table('G1', 'Garden') };
  await shop.order(['Stew', { title: 'Rye Bread', quantity: 3 }, 'Leek Soup'], atTable);
  const give = (item: string, share: number) =>
    page
      .getByRole('group', { name: item })
      .getByRole('button')
      .nth(share - 1)
      .click();
  const share = (number: number) => page.getByRole('listitem', { name: `Share ${number} of 3` });

  await till.goToOrders();
  await till.cardAction('Table G1', 'Split bill');
  await till.button('By item').click();
  await give('Stew', 1);
  await give('Rye Bread', 2);
  await give('Leek Soup', 2);
  await expectAccessible(page);
  await till.button('Split 3 ways').click();
  await expect(share(2)).toContainText(/1×Rye Bread.*1×Leek Soup.*\$9\.50/);
  await expectAccessible(page);

  const opening = page.waitForEvent('popup');
  await till.button('Print Share 1 of 3').click();
  const paper = await opening;
  await expect(paper.getByRole('main')).toContainText(/NOT A RECEIPT.*Share 1 of 3.*Stew.*\$14\.68/);
  await paper.close();

  await share(1).getByRole('button', { name: /^Pay/ }).click();
  await expect(till.button('Collect $14.70')).toBeEnabled();
  await shop.order(['Rye Bread'], atTable);
  await expect(page.getByText('This bill has changed')).toBeVisible();
  await expect(till.button('Collect $14.70')).toBeDisabled();
  await expectAccessible(page);
  await till.button('I have checked it').click();
  await till.button('$20').click();
  await till.button('Collect $14.70').click();
  await expect(till.dialog('Payment received')).toContainText('Change $5.30');
  await till.button('Done').click();

  await page.setViewportSize({ width: 390, height: 844 });
  await share(2).getByRole('button', { name: /^Pay/ }).click();
  await till.button('Card').click();
  await page.getByLabel('Amount to pay now').fill('5');
  await till.button('20%').click();
  await expectAccessible(page);
  await loseReplies(page, '**/bills/pay');
  await till.button('Collect $6.00').click();
  await expect(page.getByText('cannot take this payment twice')).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect(till.dialog('Payment received')).toContainText('Left to pay $4.50');
  await till.button('Done').click();

  await till.button('Pay shares').click();
  await expect(share(2)).toContainText(/Paid so far-\$5\.00Left to pay\$4\.50/);
  await expectAccessible(page);
  await till.button('Give back Card $5.00 and $1.00 tip').click();
  await till.button('Give back').click();
  await till.button('Pay all $18.50').click();
  await till.button('Collect $18.50').click();
  await till.button('Done').click();
  await expect(till.button('Complete')).toBeVisible();
  expect(await shop.get('/invoices')).toMatchObject([{ total: 18.5 }, { total: 14.68 }]);
});

test('a sale keeps its service charge, tip and rounding, whether or not the hub is there', async ({
  till,
  shop,
  page,
  hub,
}) => {
  await shop.post('/settings/house-rules', { tips: true, cashRounding: 0.05, serviceRate: 12.5 });
  await shop.table('G1', 'Garden');
  await till.open();
  const sell = async () => {
    await till.chooseTable('G1');
    await till.add('Leek Soup');
    await expect(till.cart).toContainText(/Service charge\$0\.81.*Total\$7\.31/);
    await till.startPaying();
    await till.button('10%').click();
    await expect(page.getByText('Cash rounding $0.01')).toBeVisible();
    await till.button('Collect $8.05 & Send').click();
  };

  await sell();
  await expect(till.sent).toBeVisible();
  await hub.stop();
  await sell();
  await expect(till.held).toBeVisible();
  await hub.start();

  await expect.poll(() => shop.get('/invoices'), { timeout: 20_000 }).toHaveLength(2);
  for (const { invoice_id: id } of await shop.get('/invoices')) {
    expect(await shop.get(`/invoices/${id}/receipt`)).toMatchObject({
      service: 0.81,
      total: 7.31,
      payments: [{ amount: 7.31, tip: 0.73, rounding: 0.01, tendered: 8.05, change: 0 }],
    });
  }
});
