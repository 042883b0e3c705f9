import { expect, test } from 'vitest';
import type { Json } from '#tests/support/client.ts';
import { openCafe } from '#tests/support/restaurant.ts';

const typesOf = (messages: Json[]) => messages.map(({ type }) => type);

test('a screen gets a snapshot, then each change as the whole order, with a growing seq', async () => {
  const { owner, burger, fries } = await openCafe();
  await owner.send([fries]);
  const screen = await owner.listen();
  const snapshot = screen.messages[0];
  expect(snapshot).toMatchObject({
    type: 'snapshot',
    logId: expect.any(String),
    orders: await owner.openOrders(),
  });

  const { orderId } = await owner.send([burger]);
  const created = await screen.next('new_order');
  await owner.setItems(orderId, 'preparing');
  const updated = await screen.next('order_update');
  expect(updated.order).toEqual(await owner.openOrder(orderId));
  expect(snapshot.seq < created.seq && created.seq < updated.seq).toBe(true);
  expect((await screen.next('heartbeat')).seq).toBeGreaterThanOrEqual(updated.seq);
});

test('screens that join during a rush miss nothing and hear nothing twice', async () => {
  const { owner, fries } = await openCafe();
  const joining = [];
  const sending = [];
  for (let count = 0; count < 40; count++) {
    sending.push(owner.send([fries]));
    if (count % 5 === 0) joining.push(owner.listen());
  }
  await Promise.all(sending);
  for (const screen of await Promise.all(joining)) {
    const tokens = () =>
      screen.messages
        .flatMap((message) => message.orders ?? message.order ?? [])
        .map((order) => order.token_no);
    await expect.poll(tokens).toEqual(Array.from({ length: 40 }, (_, n) => n + 1));
  }
});

test('a screen that was away gets only the orders changed since, also across a restart', async () => {
  const { hub, owner, burger, fries } = await openCafe();
  await owner.send([fries]);
  const cancelled = await owner.send([fries]);
  const { seq, logId } = await (await owner.listen()).next('snapshot');
  await owner.post('/orders/cancel', { orderIds: [cancelled.orderId] });
  await owner.setItems((await owner.send([burger])).orderId, 'completed');
  await hub.restart();

  const screen = await owner.listen(`?cursor=${seq}&logId=${logId}`);
  await screen.next('heartbeat');
  expect(screen.messages.slice(0, 3)).toMatchObject([
    { type: 'order_update', order: { token_no: 2, status: 'cancelled' } },
    { type: 'new_order', order: { token_no: 3, items: [{ status: 'completed' }] } },
    { type: 'heartbeat' },
  ]);
});

test('a screen cut off between two orders of one command resumes at the second', async () => {
  const { owner, fries } = await openCafe();
  const orderIds = [(await owner.send([fries])).orderId, (await owner.send([fries])).orderId];
  const screen = await owner.listen();
  await owner.post('/orders/cancel', { orderIds });
  const resumed = await owner.listen(`?cursor=${(await screen.next('order_update')).seq}`);
  expect(resumed.messages[0]).toMatchObject({ type: 'order_update', order: { id: orderIds[1] } });
});

test('a screen cut off between two orders of a renamed table still hears of the second', async () => {
  const { owner, fries, atTable } = await openCafe();
  await owner.send([fries], atTable);
  await owner.send([fries], atTable);
  const screen = await owner.listen();
  const table = { title: 'G9', floor: 'Garden', seatingCapacity: 4 };
  await owner.post(`/settings/store-tables/${atTable.tableId}/update`, table);
  const [first, second] = [await screen.next('order_update'), await screen.next('order_update')];
  const resumed = await owner.listen(`?cursor=${first.seq}`);
  await resumed.next('heartbeat');
  expect(resumed.messages).toContainEqual(second);
});

test('a cursor that is empty, from another log or from the future gets a snapshot', async () => {
  const { owner } = await openCafe();
  for (const query of ['?cursor=', '?cursor=1&logId=another', '?cursor=999999']) {
    expect((await owner.listen(query)).messages[0].type).toBe('snapshot');
  }
  await expect(owner.listen('?cursor=soon')).rejects.toThrow('400');
});

test('the board hears tokens and their state, and nothing of who ordered what', async () => {
  const { owner, burger } = await openCafe();
  const board = await owner.listen('?view=board');
  const { orderId } = await owner.send([burger], { callName: 'Sample Guest' });
  await owner.setItems(orderId, 'completed');
  await owner.post(`/orders/${orderId}/collect`);

  const heard = [
    await board.next('new_order'),
    await board.next('order_update'),
    await board.next('order_update'),
  ];
  expect(heard.map(({ order }) => order.state)).toEqual(['preparing', 'ready', 'gone']);
  expect(Object.keys(heard[0].order).sort()).toEqual([
    'business_day',
    'date',
    'id',
    'leaves_at',
    'ready_at',
    'state',
    'token_label',
    'token_no',
  ]);
});

test('a table is off the board until the owner wants it there, and boards follow, open or away', async () => {
  const { owner, burger, atTable } = await openCafe();
  await owner.send([burger], atTable);
  await owner.send([burger]);
  const tokensOf = ({ orders }: Json) => orders.map((order: Json) => order.token_no);
  const board = await owner.listen('?view=board');
  const before = await board.next('snapshot');
  expect(tokensOf(before)).toEqual([2]);
  await owner.send([burger], atTable);
  expect((await board.next('new_order')).order.state).toBe('gone');

  await owner.post('/settings/house-rules', { tablesOnBoard: true });
  expect(tokensOf(await board.next('snapshot'))).toEqual([1, 2, 3]);
  const back = await owner.listen(`?view=board&cursor=${before.seq}`);
  expect(tokensOf(await back.next('snapshot'))).toEqual([1, 2, 3]);
  await owner.post('/settings/house-rules', { tablesOnBoard: false });
  expect(tokensOf(await board.next('snapshot'))).toEqual([2]);
});

test("a cancellation stays on the kitchen's feed until a cook has seen it", async () => {
  const { owner, burger } = await openCafe();
  await owner.post('/orders/cancel', { orderIds: [(await owner.send([burger])).orderId] });
  const kitchen = await owner.listen('?view=kitchen');
  const [{ items }] = kitchen.messages[0].orders;
  expect(items).toMatchObject([{ status: 'cancelled', cancel_unseen: true }]);
  expect((await owner.listen()).messages[0].orders).toEqual([]);

  await owner.post(`/kitchen/${items[0].id}/seen`);
  expect((await kitchen.next('order_update')).order.items[0].cancel_unseen).toBe(false);
  expect((await owner.listen('?view=kitchen')).messages[0].orders).toEqual([]);
});

test('renaming a table reaches the open orders on it', async () => {
  const { owner, fries, atTable } = await openCafe();
  await owner.send([fries], atTable);
  const screen = await owner.listen();
  await owner.post(`/settings/store-tables/${atTable.tableId}/update`, {
    title: 'G9',
    floor: 'Garden',
    seatingCapacity: 4,
  });
  expect((await screen.next('order_update')).order.table_title).toBe('G9');
});

test("a customer display gets its own till's cart, without stray fields, until that till goes", async () => {
  const { owner, fries } = await openCafe();
  const [a, b] = [await owner.post('/tills/register'), await owner.post('/tills/register')];
  expect([a.letter, b.letter, await owner.post('/tills/register', a)]).toEqual(['A', 'B', a]);
  const till = await owner.listen(`?till=${a.id}`);
  const [display, other] = [
    await owner.listen(`?view=customer&till=${a.id}`),
    await owner.listen(`?view=customer&till=${b.id}`),
  ];
  expect((await display.next('cart')).cart).toEqual({ stage: 'idle' });

  const cart = { stage: 'ringing', currency: 'USD', lines: [], subtotal: 3, taxTotal: 0, total: 3 };
  till.socket.send('not json');
  till.socket.send(JSON.stringify({ type: 'cart', cart: { ...cart, phone: '0123456789' } }));
  expect((await display.next('cart')).cart).toEqual(cart);
  expect((await owner.listen(`?view=customer&till=${a.id}`)).messages[0].cart).toEqual(cart);
  expect(await owner.get('/tills')).toMatchObject([{ online: true }, { online: false }]);

  await owner.send([fries]);
  till.socket.close();
  expect((await display.next('cart')).cart).toEqual({ stage: 'idle' });
  expect(typesOf(other.messages).filter((type) => type !== 'heartbeat')).toEqual(['cart']);
});

test('a screen that stops reading is dropped while the others carry on, and then resumes with nothing missed', async () => {
  const { hub, owner, tenantId, fries } = await openCafe();
  const [stuck, healthy] = [await owner.listen(), await owner.listen()];
  stuck.socket.pause();
  const held = () => Math.max(...[...hub.app.websocketServer.clients].map((each) => each.bufferedAmount));
  const banquet = Array(500).fill({ id: fries, notes: '🌶'.repeat(100) });
  for (let sent = 0; hub.audience.screensOf(tenantId).length === 2; sent++) {
    expect(sent).toBeLessThan(100);
    await owner.send(banquet);
    const message = await healthy.next('new_order');
    expect(held()).toBeLessThan(1024 * 1024 + 2 * Buffer.byteLength(JSON.stringify(message)));
  }
  const { tokenNo } = await owner.send([fries]);
  expect((await healthy.next('new_order')).order.token_no).toBe(tokenNo);
  expect(held()).toBe(0);

  stuck.socket.resume();
  await stuck.closed;
  const again = await owner.listen(`?cursor=${stuck.messages.at(-1).seq}`);
  await again.next('heartbeat');
  const heard = [...stuck.messages, ...again.messages].flatMap((told) => told.orders ?? told.order ?? []);
  expect(new Set(heard.map((order) => order.token_no)).size).toBe(tokenNo);
});
