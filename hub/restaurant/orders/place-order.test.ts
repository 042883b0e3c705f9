import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { orderOf } from '#tests/support/owner.ts';
import { openCafe } from '#tests/support/restaurant.ts';

const CREATE = '/pos/create-order';

test("an order is priced from the menu, whatever its lines claim, in the specification's shape", async () => {
  const { owner, burger, double, cheese, atTable } = await openCafe();
  await owner.post('/customers/add', { phone: '0123456789', name: 'Sample Guest' });
  const line = {
    id: burger,
    quantity: 2,
    variant_id: double,
    addons_ids: [cheese],
    notes: 'No salt',
    price: 0.01,
    title: 'Free',
  };
  const placed = await owner.send([line], {
    ...atTable,
    customerType: 'CUSTOMER',
    customerId: '(012) 345-6789',
  });

  expect(placed).toMatchObject({ tokenNo: 1, tokenLabel: '1' });
  const item = {
    item_id: burger,
    item_title: 'Burger',
    variant_title: 'Double',
    variant_price: 11,
    quantity: 2,
    notes: 'No salt',
  };
  expect(await owner.get('/orders')).toMatchObject([
    {
      table_title: 'G1',
      floor: 'Garden',
      order_ids: [placed.orderId],
      orders: [
        {
          token_no: 1,
          payment_status: 'pending',
          customer_id: '0123456789',
          customer_name: 'Sample Guest',
          total: 25,
          items: [{ ...item, status: 'created', addons: [{ id: cheese, title: 'Cheese' }] }],
        },
      ],
    },
  ]);
});

test('a variant priced 0 is free', async () => {
  const { owner } = await openCafe();
  const { id, options } = await owner.addItem({ title: 'Soup', price: 8, variants: { Taster: 0 } });
  const { orderId } = await owner.send([{ id, variant_id: options.Taster }]);
  expect((await owner.openOrder(orderId)).total).toBe(0);
});

test('the same order from two guests is two orders, and one item with different notes is two lines', async () => {
  const { owner, fries } = await openCafe();
  const lines = [{ id: fries, notes: 'No salt' }, fries];
  await Promise.all([owner.send(lines), owner.send(lines)]);
  const groups = await owner.get('/orders');
  expect(groups).toHaveLength(2);
  expect(groups[0].orders[0].items).toMatchObject([{ notes: 'No salt' }, { notes: null }]);
});

test('200 orders at once get tokens 1 to 200', async () => {
  const { owner, fries } = await openCafe();
  const placed = await Promise.all(Array.from({ length: 200 }, () => owner.send([fries])));
  expect(placed.map(({ tokenNo }) => tokenNo).sort((a, b) => a - b)).toEqual(
    Array.from({ length: 200 }, (_, n) => n + 1),
  );
});

test('a retry with the same key makes no second order, at once or after a restart', async () => {
  const { hub, owner, fries, burger } = await openCafe();
  const key = { 'idempotency-key': 'first' };
  const replies = await Promise.all([1, 2, 3].map(() => owner.post(CREATE, orderOf([fries]), key)));
  await hub.restart();
  const again = await owner.post(CREATE, orderOf([fries]), key);

  expect(replies).toEqual([again, again, again]);
  expect((await owner.try('POST', CREATE, orderOf([burger]), key)).status).toBe(422);
  expect(await owner.openOrders()).toHaveLength(1);
});

test('an order id is accepted once for ever, long after its key is forgotten', async () => {
  const { hub, owner, fries, inDatabase } = await openCafe();
  const sale = orderOf([fries], { orderId: randomUUID(), netTotal: 3, taxTotal: 0, total: 3 });
  const first = await owner.post('/pos/create-order-and-invoice', sale, { 'idempotency-key': 'k' });
  hub.passTime(6 * 24 * 3_600_000);
  await hub.chores.runAll();
  expect(await inDatabase((db) => db.find('replies', 'k'))).toBeDefined();
  hub.passTime(2 * 24 * 3_600_000);
  await hub.chores.runAll();
  expect(await inDatabase((db) => db.find('replies', 'k'))).toBeUndefined();
  await owner.delete(`/menu-items/delete/${fries}`);

  expect(await owner.post('/pos/create-order-and-invoice', sale, { 'idempotency-key': 'k' })).toEqual(first);
  expect(await owner.post(CREATE, sale)).toMatchObject({ orderId: first.orderId, tokenNo: 1 });
  expect(await inDatabase((db) => db.selectFrom('invoices').select('id').execute())).toHaveLength(1);
});

test('bad input is refused by name, stores nothing and uses no token', async () => {
  const { owner, burger, fries, double, cheese, inDatabase } = await openCafe();
  const { seq } = await inDatabase((db) => db.tenant());
  const refusals: [body: unknown, status: number, cause: RegExp][] = [
    [orderOf([fries, 'nothing']), 400, /line 2 .* not on the menu/],
    [orderOf([{ id: fries, variant_id: double }]), 400, /Fries has no such variant/],
    [orderOf([{ id: fries, addons_ids: [cheese] }]), 400, /Fries has no such add-on/],
    [orderOf([{ id: burger, addons_ids: [cheese, cheese] }]), 400, /add-on twice/],
    ...[0, 1.5, -1, 1000, '2', null].map((quantity): [unknown, number, RegExp] => [
      orderOf([{ id: fries, quantity }]),
      400,
      /quantity must be a whole number/,
    ]),
    [orderOf([{ id: fries, notes: 'x'.repeat(101) }]), 400, /Notes can be at most 100/],
    [orderOf([]), 400, /Cart is empty!/],
    [orderOf(Array(501).fill(fries)), 400, /at most 500 lines/],
    [orderOf([fries], { deliveryType: 'drone' }), 400, /deliveryType/],
    [orderOf([fries], { tableId: 'no\0where' }), 400, /no table/],
    [orderOf([fries], { customerType: 'CUSTOMER' }), 400, /select a customer/],
    [orderOf([fries], { customerId: '5550000000' }), 400, /no customer with the phone/],
    [orderOf([fries], { orderId: '7' }), 400, /orderId must be a UUID/],
    ['{"cart": [', 400, /not valid JSON/],
    [[], 400, /expected object/],
    [orderOf([fries], { padding: 'x'.repeat(1_100_000) }), 413, /at most 1 MB/],
  ];
  for (const [body, status, cause] of refusals) {
    expect(await owner.try('POST', CREATE, body)).toMatchObject({
      status,
      body: { message: expect.stringMatching(cause) },
    });
  }
  expect((await inDatabase((db) => db.tenant())).seq).toBe(seq);
  expect((await owner.send([fries])).tokenNo).toBe(1);
});

test('the largest order allowed goes through and can be paid', async () => {
  const { owner, fries } = await openCafe();
  const { orderId } = await owner.send(Array(500).fill({ id: fries, quantity: 999, notes: '🌶'.repeat(100) }));
  expect((await owner.pay([orderId])).total).toBe(1_498_500);
});

test("tokens follow the store's business day, and yesterday's 1 can be told from today's", async () => {
  const { hub, owner, fries } = await openCafe({ timeZone: 'America/Mexico_City' });
  const tokens = [];
  for (const time of ['2025-03-14T23:00-06:00', '2025-03-15T01:30-06:00', '2025-03-15T04:00-06:00']) {
    hub.setTime(time);
    tokens.push((await owner.send([fries])).tokenNo);
  }
  expect(tokens).toEqual([1, 2, 1]);
  expect((await owner.openOrders()).map((order) => order.business_day)).toEqual([
    '2025-03-14',
    '2025-03-14',
    '2025-03-15',
  ]);
});

test('no token repeats on the night the clocks go back', async () => {
  const { hub, owner, fries } = await openCafe({ timeZone: 'Europe/Rome' });
  const tokens = [];
  for (const time of [
    '2025-10-25T04:00+02:00',
    '2025-10-26T02:30+02:00',
    '2025-10-26T02:30+01:00',
    '2025-10-26T03:59+01:00',
  ]) {
    hub.setTime(time);
    tokens.push((await owner.send([fries])).tokenNo);
  }
  expect(tokens).toEqual([1, 2, 3, 4]);
});
