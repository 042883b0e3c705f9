import { plugInPrinter } from '../support/printer.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test('a till picks its printer and drawer, is told when the grill runs out of paper, and sends its tickets elsewhere', async ({
  till,
  shop,
  page,
}) => {
  const grill = await plugInPrinter(shop, { title: 'Grill', role: 'kitchen' });
  const front = await plugInPrinter(shop, { title: 'Front', role: 'receipt' });
  const bar = await plugInPrinter(shop, { title: 'Bar', role: 'receipt' });
  try {
    await till.button('Account').click();
    await page.getByRole('menuitem', { name: 'Printer and drawer' }).click();
    await page.getByLabel('Receipts print at').selectOption('Bar');
    await expect(page.getByLabel('Cash drawer')).toHaveValue(bar.id);
    await till.button('Save').click();
    await expect(page.getByLabel('Cash drawer')).toBeHidden();

    grill.mechanics().fault = 'outOfPaper';
    const alert = page.getByRole('list', { name: 'Printer problems' });
    for (const waiting of [1, 2]) {
      await till.add('Leek Soup');
      await till.payCash();
      await expect(alert).toContainText(`Grill · ${waiting} waiting The printer is out of paper.`);
    }
    await expect.poll(() => [front, bar].map((printer) => printer.mechanics().drawerPulses)).toEqual([0, 2]);
    await expectAccessible(page);

    await till.goToOrders();
    await expect(till.card('Token 2')).toBeVisible();
    await alert.getByRole('button', { name: 'Send elsewhere' }).click();
    await page.getByRole('menuitem', { name: 'Front' }).click();
    await expect.poll(front.texts).toEqual(Array(2).fill(expect.stringContaining('Meant for Grill')));
    await expect(alert).toContainText('Printing at Front for now');

    grill.mechanics().fault = null;
    await alert.getByRole('button', { name: 'Retry' }).click();
    await expect(alert).toBeHidden();
  } finally {
    await Promise.all([grill, front, bar].map((printer) => printer.switchOff()));
  }
});
