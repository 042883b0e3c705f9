import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import type { Json } from '#tests/support/client.ts';
import { openLinkedCafe } from '#tests/support/linked.ts';
import { orderOf, type Owner } from '#tests/support/owner.ts';
import { plugInPrinter } from '#tests/support/printer.ts';
import { openCafe } from '#tests/support/restaurant.ts';

const refused = (status: number, cause: RegExp) => ({
  status,
  body: { message: expect.stringMatching(cause) },
});
const held = (id: string, course: number) => ({ id, course, held: true });
const inWords = (item: Json) => `${item.item_title} ${item.held ? 'held' : item.status}`;
const itemsOf = async (owner: Owner) => (await owner.openOrders()).flatMap((order) => order.items);
const standing = async (owner: Owner) => (await itemsOf(owner)).map(inWords);

async function askedOfKitchen(owner: Owner) {
  const groups: Json[] = await owner.get('/kitchen');
  return groups.flatMap(({ orders }) => orders.flatMap(({ items }: Json) => items.map(inWords)));
}

test('a course is fired across all the rounds of a table, and firing it twice fires it once', async () => {
  const { hub, owner, burger, fries, water, atTable } = await openCafe();
  const rounds = [
    await owner.send([{ id: fries, course: 1 }, held(burger, 2), held(fries, 3)], atTable),
    await owner.send([held(water, 2)], atTable),
  ];
  const mains = { orderIds: rounds.map(({ orderId }) => orderId), course: 2 };
  expect(await askedOfKitchen(owner)).toEqual(['Fries created']);

  expect(await owner.post('/orders/fire', mains)).toMatchObject({ message: 'Course 2 fired.' });
  expect(await standing(owner)).toEqual(['Fries created', 'Burger created', 'Fries held', 'Water completed']);
  expect(await askedOfKitchen(owner)).toEqual(['Fries created', 'Burger created']);
  const fired = await owner.openOrders();
  expect(fired[0].items[1].fired_at).toEqual(expect.any(String));

  hub.passTime(60_000);
  expect(await owner.post('/orders/fire', mains)).toMatchObject({ message: 'Nothing of course 2 is held.' });
  await owner.post(`/orders/fire-item/${fired[0].items[1].id}`);
  expect(await owner.openOrders()).toEqual(fired);
});

test('firing prints that course alone and once, and a dish held again gets a slip that says so', async () => {
  const { owner, burger, fries, atTable } = await openCafe();
  const printer = await plugInPrinter(owner, { role: 'kitchen' });
  onTestFinished(printer.switchOff);
  const { orderId } = await owner.send([held(burger, 2), held(fries, 3)], atTable);
  await Promise.all([1, 2].map(() => owner.post('/orders/fire', { orderIds: [orderId], course: 2 })));
  await owner.post(`/orders/hold-item/${(await itemsOf(owner))[0].id}`);

  await expect
    .poll(printer.texts)
    .toEqual(
      [/HOLD.*Burger.*Fries/s, /FIRE.*2.*G1.*Burger/s, /HOLD.*G1.*Burger/s].map((slip) =>
        expect.stringMatching(slip),
      ),
    );
  expect(printer.texts().slice(1).join()).not.toContain('Fries');
});

test('a cook cannot start a held dish, a started one cannot be held, and a held one is cancelled unseen', async () => {
  const { owner, burger, fries, atTable } = await openCafe();
  await owner.send([burger, fries], atTable);
  const [first, second] = await itemsOf(owner);
  await owner.post(`/orders/hold-item/${first.id}`);
  for (const status of ['preparing', 'completed']) {
    expect(await owner.try('POST', `/kitchen/${first.id}`, { status })).toMatchObject(
      refused(409, /Burger is held/),
    );
  }
  await owner.post(`/kitchen/${second.id}`, { status: 'preparing' });
  expect(await owner.try('POST', `/orders/hold-item/${second.id}`)).toMatchObject(
    refused(409, /Fries is already being made/),
  );

  await owner.post(`/orders/update-status/${first.id}`, { status: 'cancelled' });
  expect(await standing(owner)).toEqual(['Burger cancelled', 'Fries preparing']);
  expect((await itemsOf(owner))[0].cancel_unseen).toBe(false);
  expect(await owner.try('POST', `/orders/fire-item/${first.id}`)).toMatchObject(refused(409, /cancelled/));
});

test('a paid order with a held item is not Ready, and stays open when all else is marked delivered', async () => {
  const { owner, burger, water } = await openCafe();
  const { orderId } = await owner.send([burger, held(water, 2)]);
  await owner.pay([orderId]);
  const { message } = await owner.post('/orders/deliver-all', { orderIds: [orderId] });
  expect(message).toMatch(/but for the held items/);
  expect(await standing(owner)).toEqual(['Burger delivered', 'Water held']);
  expect((await owner.openOrder(orderId)).ready_at).toBeNull();

  await owner.post('/orders/fire', { orderIds: [orderId] });
  await owner.post(`/orders/${orderId}/collect`);
  expect(await owner.openOrders()).toEqual([]);
});

test('a waiter serves what is ready, and not a dish that has gone back to the kitchen', async () => {
  const { owner, burger, fries, atTable } = await openCafe();
  const { orderId } = await owner.send([burger, fries], atTable);
  await owner.setItems(orderId, 'completed');
  const itemIds = (await itemsOf(owner)).map(({ id }) => id);
  await owner.post(`/orders/update-status/${itemIds[0]}`, { status: 'preparing' });
  await owner.post('/orders/serve', { itemIds });
  expect(await standing(owner)).toEqual(['Burger preparing', 'Fries delivered']);
});

test('a course held in an order sold out of reach is still held once it is handed in, served or not', async () => {
  const { owner, burger, atTable } = await openCafe();
  const { restaurantId } = await owner.get('/pos/init');
  const { user } = await owner.post('/auth/refresh-token');
  const now = new Date().toISOString();
  const line = {
    ...{ menuItemId: burger, title: 'Burger', unitPrice: 8, quantity: 1 },
    ...{ variant: null, addons: [], taxes: [], noPreparation: false },
  };
  const sale = {
    ...{ orderId: randomUUID(), restaurantId, tokenLabel: 'A1', soldAt: now, lastContactAt: now },
    ...{ soldBy: user.user_id, currency: 'USD', payment: null, guests: 3, ...atTable },
    lines: [line, { ...line, course: 2, held: true, seat: 3 }],
  };
  await owner.post('/pos/replay-order', { ...sale, served: false });
  await owner.post('/pos/replay-order', { ...sale, served: true });
  await owner.post('/pos/replay-order', { ...sale, orderId: randomUUID(), tokenLabel: 'A2', served: true });
  const stored = { guests: 3, items: [{ status: 'delivered' }, { held: true, course: 2, seat: 3 }] };
  expect(await owner.openOrders()).toMatchObject([stored, stored]);
});

test("a party's size comes from its reservation, then from its orders, and seats can be changed", async () => {
  const { owner, burger, atTable } = await openCafe();
  const guestsAtTable = async () => (await owner.get('/reservations/getoccupiedtables')).tables[0].guests;
  const seated = { date: new Date().toISOString(), status: 'occupied', peopleCount: 3 };
  await owner.book(atTable.tableId, '5550100123', seated);
  expect(await guestsAtTable()).toBe(3);

  const { orderId } = await owner.send(
    [
      { id: burger, seat: 1 },
      { id: burger, seat: 2 },
    ],
    { ...atTable, guests: 2 },
  );
  const [first, second] = await itemsOf(owner);
  await owner.post('/orders/guests', { orderIds: [orderId], guests: 4 });
  await owner.post(`/orders/seat-item/${first.id}`, { seat: 4 });
  await owner.post(`/orders/seat-item/${second.id}`, { seat: null });
  expect(await guestsAtTable()).toBe(4);
  expect((await itemsOf(owner)).map(({ seat }) => seat)).toEqual([4, undefined]);
  expect((await owner.openOrder(orderId)).revision).toBe(4);

  for (const [order, cause] of [
    [orderOf([{ id: burger, course: 0 }]), /A course must be/],
    [orderOf([{ id: burger, seat: 1.5 }]), /A seat must be/],
    [orderOf([burger], { guests: 1000 }), /number of guests must be/],
  ] as const)
    expect(await owner.try('POST', '/pos/create-order', order)).toMatchObject(refused(400, cause));
});

test('courses, seats and guests reach the cloud, which cannot fire for its hub', async () => {
  const { atHub, inCloud, burger, fries, atTable, expectEqual } = await openLinkedCafe();
  const { orderId } = await atHub.send([held(burger, 2), held(fries, 3)], atTable);
  const orderIds = [orderId];
  await atHub.post('/orders/fire', { orderIds, course: 2 });
  await atHub.post('/orders/guests', { orderIds, guests: 6 });
  await atHub.post(`/orders/seat-item/${(await itemsOf(atHub))[1].id}`, { seat: 5 });
  await expectEqual();
  expect(await standing(inCloud)).toEqual(['Burger created', 'Fries held']);
  expect((await inCloud.try('POST', '/orders/fire', { orderIds })).status).toBe(409);
});
