import { orderOf } from '../support/owner.ts';
import { expect, expectAccessible, signInAs, test } from './fixtures.ts';
import { listenForNotes } from './page-probes.ts';

test.use({ viewport: { width: 390, height: 844 } });

test('on a phone, a waiter counts a party, rings to courses and seats, and fires the mains', async ({
  till,
  page,
  shop,
}) => {
  await shop.post('/settings/house-rules', { courses: true, seats: true });
  for (const title of ['Soup', 'Steak', 'Tart']) await shop.dish(title);
  const seated = { date: new Date().toISOString(), status: 'occupied', peopleCount: 3 };
  await shop.book(await shop.table('G1', 'Garden'), '5550100123', seated);
  const choose = (group: string, name: string) =>
    page.getByRole('group', { name: group }).last().getByRole('button', { name, exact: true }).click();
  const startRound = async () => {
    await till.cart.getByRole('button', { name: /^View/ }).click();
    await till.chooseTable('G1');
  };
  const backToMenu = () => till.cart.getByRole('button', { name: 'Menu' }).click();

  await till.open();
  await expect(page.getByRole('group', { name: 'Course' })).toBeHidden();
  await startRound();
  const counting = till.dialog('How many guests?');
  await expect(counting.getByLabel('Guests')).toHaveValue('3');
  await expectAccessible(page);
  await counting.getByRole('button', { name: '4', exact: true }).click();
  await backToMenu();

  await choose('Course', '1');
  await till.add('Soup');
  await choose('Course', '2');
  await choose('Seat', '4');
  await till.add('Steak');
  await till.add('Tart');
  await expectAccessible(page);
  await till.cart.getByRole('button', { name: /^View/ }).click();
  await till.button('Move Tart, Seat 4').click();
  await choose('Course', '3');
  await page.reload();
  await till.cart.getByRole('button', { name: /^View/ }).click();
  await expect(till.cart.getByRole('button', { name: /^Course/ })).toHaveText([
    'Goes at once',
    'Held',
    'Held',
  ]);
  await expectAccessible(page);
  await till.send();

  await page.reload();
  await startRound();
  await backToMenu();
  await expect(till.button('4 guests')).toBeVisible();
  await choose('Course', '2');
  await till.add('Steak');
  await till.send();

  await till.goToOrders();
  const card = till.card('Table G1');
  await expect(card.getByRole('button', { name: /: Held$/ })).toHaveCount(3);
  await expectAccessible(page);
  await till.button('Fire course 2').dblclick();
  await expect(till.button('Fire course 3')).toBeEnabled();
  await till.button('Tart: Held').click();
  await page.getByRole('menuitem', { name: 'Change seat' }).click();
  await choose('Seat', '2');
  await till.cardAction('Table G1', 'Change guests');
  await counting.getByLabel('Guests').fill('14');
  await page.keyboard.press('Enter');
  await expect(card).toContainText('14 guests');

  const rounds = await shop.openOrders();
  expect(rounds.map(({ items }) => items.map(({ course, held, seat }) => ({ course, held, seat })))).toEqual([
    [{ course: 1 }, { course: 2, seat: 4 }, { course: 3, held: true, seat: 2 }],
    [{ course: 2 }],
  ]);
});

test("a waiter's till rings once for their own food, and one tap serves it", async ({
  till,
  page,
  shop,
  context,
  hub,
}) => {
  const notesPlayed = await listenForNotes(page);
  const soup = await shop.dish('Soup');
  const steak = await shop.dish('Steak');
  const at = async (title: string) => ({
    deliveryType: 'dinein',
    tableId: await shop.table(title, 'Garden'),
  });
  const waiter = await shop.addStaff(['POS']);
  const cart = [
    { id: soup, quantity: 2, course: 1, seat: 1 },
    { id: steak, course: 2, held: true },
  ];
  const { orderId } = await waiter.post('/pos/create-order', orderOf(cart, await at('G1')));
  const [starter] = (await shop.openOrder(orderId)).items;
  const setStarter = (status: string) => shop.post(`/orders/update-status/${starter.id}`, { status });
  const notices = page.getByRole('region', { name: 'Your food is ready' });
  await shop.settings({ serviceStyle: 'table' });
  await signInAs(context, hub, waiter);
  await till.open();

  // A cafe with tables is not told, and then neither is a waiter of another's table.
  await setStarter('completed');
  await shop.finish(await shop.order(['Soup']));
  await expect(till.readyToken('2')).toBeVisible();
  await expect(notices).toHaveCount(0);
  await setStarter('preparing');
  await shop.post('/settings/house-rules', { courses: true });
  await expect(notices).toBeAttached();
  // A browser plays nothing before a tap.
  await page.getByRole('heading', { level: 1 }).first().click();
  await shop.finish(await shop.order(['Soup'], await at('G2')));
  await expect(till.readyToken('3')).toBeVisible();
  await expect(notices).toBeEmpty();
  expect(await notesPlayed()).toBe(0);

  await setStarter('completed');
  await expect(notices).toHaveText('Food ready for Table G12× Soup (Seat 1)Served');
  expect(await notesPlayed()).toBeGreaterThan(0);
  await expectAccessible(page);

  await page.reload();
  await till.goToOrders();
  await expect(till.card('Table G1')).toBeVisible();
  await till.button('Served, Table G1').click();
  await expect(notices).toBeEmpty();
  expect(await notesPlayed()).toBe(0);
  expect((await shop.openOrder(orderId)).items).toMatchObject([{ status: 'delivered' }, { held: true }]);

  await till.cardAction('Table G1', 'Pay & Complete');
  await expect(page.getByRole('alert')).toContainText('Some items are still held');
  await expect(till.button('Mark all delivered')).toBeHidden();
});
