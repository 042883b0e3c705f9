import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { orderOf } from '#tests/support/owner.ts';
import { plugIn, printed, setPrinting } from '#tests/support/printing.ts';
import { openCafe } from '#tests/support/restaurant.ts';

test('every kitchen printer gets the ticket, with its notes and without the water', async () => {
  const { hub, owner, burger, double, cheese, water, atTable } = await openCafe();
  const grill = await plugIn(owner, { role: 'kitchen', paperWidth: 57 });
  const pass = await plugIn(owner, { role: 'kitchen' });
  await owner.post('/settings/store-setting', { timeZone: 'America/Mexico_City' });
  await setPrinting(owner, { showNotes: false, isEnablePrint: false });
  hub.setTime('2026-03-07T05:00:00Z');

  const line = { id: burger, quantity: 2, variant_id: double, addons_ids: [cheese], notes: 'No nuts' };
  await owner.send([line, water], atTable);

  const [ticket = ''] = await printed(owner, grill);
  expect(ticket.split('\n')).toEqual([
    '1',
    'Table G1',
    'Garden',
    'Waiter: Test Kitchen',
    '-'.repeat(32),
    '2 x Burger (Double)',
    '    + Cheese',
    '    Note: No nuts',
    '-'.repeat(32),
    '6 Mar 2026, 23:00',
  ]);
  expect(grill.sheets[0]?.lines[0]).toMatchObject({ align: 'center', spans: [{ width: 4, bold: true }] });
  expect(pass.texts()).toEqual([expect.stringContaining('2 x Burger (Double)')]);
});

test('water makes no ticket, and a second round prints only the new items', async () => {
  const { owner, burger, fries, water, atTable } = await openCafe();
  const kitchen = await plugIn(owner, { role: 'kitchen' });
  for (const item of [water, fries, burger]) await owner.send([item], atTable);
  const dishes = (await printed(owner, kitchen)).map((ticket) => ticket.match(/1 x .*/g));
  expect(dishes).toEqual([['1 x Fries'], ['1 x Burger']]);
});

test('with three screens open, one ticket prints', async () => {
  const { owner, fries } = await openCafe();
  const kitchen = await plugIn(owner, { role: 'kitchen' });
  const screens = await Promise.all(
    ['orders', 'kitchen', 'kitchen'].map((view) => owner.listen(`?view=${view}`)),
  );

  await owner.send([fries]);

  for (const screen of screens) await screen.next('new_order');
  expect(await printed(owner, kitchen)).toHaveLength(1);
});

test('an order sent again after a lost reply prints once', async () => {
  const { owner, burger } = await openCafe();
  const kitchen = await plugIn(owner, { role: 'kitchen' });
  const order = orderOf([burger], { orderId: randomUUID() });
  for (const key of ['first', 'first', 'second'])
    await owner.post('/pos/create-order', order, { 'Idempotency-Key': key });
  expect(await printed(owner, kitchen)).toHaveLength(1);
});

test('the kitchen gets a cancel ticket for what it was told of, and for nothing else', async () => {
  const { owner, burger, fries, water, atTable } = await openCafe();
  const kitchen = await plugIn(owner, { role: 'kitchen' });
  const { orderId } = await owner.send([burger, fries, water], atTable);
  await printed(owner, kitchen);
  const [first, , third] = (await owner.openOrder(orderId)).items;
  for (const { id } of [third, first])
    await owner.post(`/orders/update-status/${id}`, { status: 'cancelled', reason: 'Allergy' });
  await printed(owner, kitchen);
  await owner.post('/orders/cancel', { orderIds: [orderId] });

  const [, ...cancels] = await printed(owner, kitchen);
  expect(cancels.map((slip) => slip.match(/CANCELLED: .*MAKE|WHOLE.*LED|Table.*|1 x.*|Reason.*/g))).toEqual([
    ['CANCELLED: DO NOT MAKE', 'Table G1', '1 x CANCEL Burger', 'Reason: Allergy'],
    ['WHOLE ORDER CANCELLED', 'Table G1', '1 x CANCEL Fries'],
  ]);
});

test('control bytes in a note neither cut the paper nor open the drawer', async () => {
  const { owner, fries } = await openCafe();
  const kitchen = await plugIn(owner, { role: 'kitchen' });
  await owner.send([{ id: fries, notes: 'hot\x1bp0\x1dV0\nplease' }]);
  expect(await printed(owner, kitchen)).toEqual([expect.stringContaining('Note: hot p0 V0 please')]);
  expect(kitchen.mechanics().drawerPulses).toBe(0);
});
