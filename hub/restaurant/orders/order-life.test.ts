import { expect, test } from 'vitest';
import { openCafe } from '#tests/support/restaurant.ts';

const refused = (status: number, cause: RegExp) => ({
  status,
  body: { message: expect.stringMatching(cause) },
});

test('the kitchen starts an item, then completes it, and can do nothing else', async () => {
  const { owner, burger } = await openCafe();
  const { orderId } = await owner.send([burger]);
  const path = `/kitchen/${(await owner.get('/kitchen'))[0].orders[0].items[0].id}`;

  expect(await owner.try('POST', path, { status: 'completed' })).toMatchObject(
    refused(409, /Burger has not been started/),
  );
  expect(await owner.try('POST', path, { status: 'cancelled' })).toMatchObject(refused(400, /status/));
  expect(await owner.try('POST', '/kitchen/nothing', { status: 'preparing' })).toMatchObject(
    refused(404, /no order item/),
  );
  await owner.post(path, { status: 'preparing' });
  await owner.post(path, { status: 'completed' });
  expect(await owner.try('POST', path, { status: 'preparing' })).toMatchObject(
    refused(409, /already completed/),
  );
  expect(await owner.get('/kitchen')).toEqual([]);
  expect((await owner.openOrder(orderId)).ready_at).not.toBeNull();
});

test('water is Ready at once and never reaches the kitchen, and so is everything in a store with none', async () => {
  const { owner, water, burger } = await openCafe();
  await owner.send([water]);
  await owner.post('/settings/store-setting', { noPreparation: true });
  await owner.send([burger]);
  expect(await owner.get('/kitchen')).toEqual([]);
  expect(await owner.openOrders()).toMatchObject(
    Array(2).fill({ ready_at: expect.any(String), items: [{ status: 'completed' }] }),
  );
});

test('Collected delivers a Ready order, and a paid takeaway then closes by itself', async () => {
  const { owner, burger, water } = await openCafe();
  const { orderId } = await owner.send([burger, water]);
  await owner.pay([orderId]);
  expect(await owner.try('POST', `/orders/${orderId}/collect`)).toMatchObject(refused(409, /not ready/));
  await owner.setItems(orderId, 'completed');
  await Promise.all([1, 2].map(() => owner.post(`/orders/${orderId}/collect`)));
  expect(await owner.openOrders()).toEqual([]);
  expect((await owner.try('POST', '/orders/complete', { orderIds: [orderId] })).status).toBe(200);
});

test('a paid Ready takeaway that nobody collects closes when it leaves the board; an unpaid one and a table do not', async () => {
  const { hub, owner, water, atTable } = await openCafe();
  hub.passTime(0);
  const [paid, unpaid, seated] = [
    await owner.send([water]),
    await owner.send([water]),
    await owner.send([water], atTable),
  ];
  await owner.pay([paid.orderId]);
  await owner.pay([seated.orderId]);
  hub.passTime(10 * 60_000 - 1);
  await hub.chores.runAll();
  expect(await owner.openOrders()).toHaveLength(3);
  hub.passTime(1);
  await hub.chores.runAll();
  expect((await owner.openOrders()).map(({ id }) => id)).toEqual([unpaid.orderId, seated.orderId]);
});

test('completing needs everything that is not cancelled delivered, and paid', async () => {
  const { owner, burger, fries, atTable } = await openCafe();
  const { orderId } = await owner.send([burger, fries], atTable);
  const orderIds = [orderId];
  await owner.post(`/orders/update-status/${(await owner.openOrder(orderId)).items[0].id}`, {
    status: 'cancelled',
  });
  expect(await owner.try('POST', '/orders/complete', { orderIds })).toMatchObject(
    refused(409, /^All items must be delivered before completing the order$/),
  );
  await owner.post('/orders/deliver-all', { orderIds });
  expect(await owner.try('POST', '/orders/complete', { orderIds })).toMatchObject(refused(409, /not paid/));
  expect((await owner.pay(orderIds)).total).toBe(3);
  await owner.post('/orders/complete', { orderIds });
  expect(await owner.openOrders()).toEqual([]);
});

test('cancelling is for managers, records who did it, and cannot be undone', async () => {
  const { owner, burger, inDatabase } = await openCafe();
  const [cashier, manager] = [
    await owner.addStaff(['POS'], 'Cashier'),
    await owner.addStaff(['POS'], 'Floor MANAGER'),
  ];
  const { orderId } = await owner.send([burger]);
  const [item] = (await owner.openOrder(orderId)).items;

  expect(await cashier.try('POST', '/orders/cancel', { orderIds: [orderId] })).toMatchObject(
    refused(403, /manager/),
  );
  await manager.post('/orders/cancel', { orderIds: [orderId], reason: 'Guest left' });
  const canceller = await inDatabase(async (db) =>
    db.get('users', (await db.get('orderItems', item.id)).cancelledBy ?? ''),
  );
  expect(canceller.username).toBe(manager.credentials.username);
  expect(await owner.try('POST', `/orders/update-status/${item.id}`, { status: 'preparing' })).toMatchObject(
    refused(409, /already cancelled/),
  );
  expect([await owner.get('/orders'), await owner.get('/kitchen')]).toEqual([[], []]);
});

test('a table is occupied, with its customer, until its last order closes, which completes its reservation', async () => {
  const { owner, water, atTable, inDatabase } = await openCafe();
  const customerId = (await owner.post('/customers/add', { phone: '0123456789', name: 'Sample Guest' })).id;
  await inDatabase(async (db) => {
    const [customer] = await db.selectFrom('customers').select('id').execute();
    const times = {
      startsAt: db.now + 60_000,
      endsAt: db.now + 3_600_000,
      seatedAt: null,
      createdAt: db.now,
      updatedAt: db.now,
    };
    const party = {
      customerId: customer?.id ?? customerId,
      tableIds: [atTable.tableId],
      area: null,
      peopleCount: 2,
      notes: null,
    };
    await db.insert('reservations', {
      id: 'party',
      status: 'booked',
      uniqueCode: 'CODE',
      madeOnline: false,
      bookedAs: null,
      ...party,
      ...times,
    });
  });
  const inUse = () => owner.get('/reservations/getoccupiedtables');
  const table = { table_id: atTable.tableId, area: 'Garden', customer_id: '0123456789' };
  expect(await inUse()).toMatchObject({ success: true, tables: [], reserved: [table] });

  await inDatabase((db) => db.update('reservations', 'party', { status: 'occupied' }));
  const rounds = [await owner.send([water], atTable), await owner.send([water], atTable)];
  for (const { orderId } of rounds) {
    expect(await inUse()).toMatchObject({ tables: [table], reserved: [] });
    await owner.post('/orders/deliver-all', { orderIds: [orderId] });
    await owner.pay([orderId], {}, '/orders/complete-and-pay-order');
  }
  expect((await inUse()).tables).toEqual([]);
  expect((await inDatabase((db) => db.get('reservations', 'party'))).status).toBe('completed');
});
