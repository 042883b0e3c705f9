import { expect, test } from 'vitest';
import { openLinkedCafe } from '#tests/support/linked.ts';
import type { Owner } from '#tests/support/owner.ts';
import { openCafe } from '#tests/support/restaurant.ts';

function ticketOf(owner: Owner, orderId: string) {
  return {
    orderId,
    tap: (step: string, body?: object) => owner.try('POST', `/kitchen/orders/${orderId}/${step}`, body),
    order: () => owner.openOrder(orderId),
    statuses: async () => (await owner.openOrder(orderId)).items.map(({ status }) => status),
    look: async () => (await (await owner.listen('?view=kitchen')).next('snapshot')).seq,
    onBoard: async () => {
      const { orders } = await (await owner.listen('?view=board')).next('snapshot');
      return orders.find(({ id }) => id === orderId)?.state;
    },
  };
}

const send = async (owner: Owner, ...order: Parameters<Owner['send']>) =>
  ticketOf(owner, (await owner.send(...order)).orderId);

test('a bump makes an order Ready, and a recall puts back what the bump finished and no more', async () => {
  const { hub, owner, burger, fries, water } = await openCafe();
  const { orderId, tap, order, statuses, onBoard } = await send(owner, [burger, fries, fries, water]);
  expect((await tap('recall')).body.message).toBe('Token 1 has nothing finished to recall.');
  await owner.post(`/orders/update-status/${(await order()).items[0].id}`, { status: 'completed' });
  hub.passTime(1000);

  expect([(await tap('bump')).status, (await tap('bump')).status]).toEqual([200, 200]);
  expect(await onBoard()).toBe('ready');
  expect([(await tap('recall')).status, (await tap('recall')).status]).toEqual([200, 200]);
  expect(await statuses()).toEqual(['completed', 'preparing', 'preparing', 'completed']);
  expect(await onBoard()).toBe('preparing');

  await tap('bump');
  await owner.pay([orderId]);
  await owner.post(`/orders/${orderId}/collect`);
  expect(await tap('recall')).toMatchObject({
    status: 409,
    body: { message: 'Token 1 is already completed.' },
  });
});

test('a station bumps and recalls its own dishes, and those with no station or a deleted one', async () => {
  const { owner, burger, fries } = await openCafe();
  const dishes = [burger, fries];
  for (const title of ['Pie', 'Soup']) dishes.push((await owner.addItem({ title, price: 4 })).id);
  const stations: string[] = [];
  for (const [index, title] of ['Grill', 'Fryer', 'Oven'].entries()) {
    stations.push((await owner.post('/settings/stations/add', { title })).id);
    await owner.post(`/menu-items/${dishes[index]}/station`, { stationId: stations[index] });
  }
  const [grill, fryer, oven] = stations;
  const { tap, statuses } = await send(owner, dishes);
  await owner.try('DELETE', `/settings/stations/${oven}`);

  expect((await tap('bump', { stationId: oven })).status).toBe(404);
  await tap('bump', { stationId: grill });
  expect(await statuses()).toEqual(['completed', 'created', 'completed', 'completed']);
  await tap('bump', { stationId: fryer });
  await tap('recall', { stationId: fryer });
  expect((await statuses()).slice(0, 2)).toEqual(['completed', 'preparing']);
});

test('a bump leaves alone what is held, and what was fired after the cook looked', async () => {
  const { owner, burger, fries, atTable } = await openCafe();
  const { orderId, tap, order, statuses, look } = await send(
    owner,
    [fries, { id: burger, held: true }],
    atTable,
  );
  const [seenSeq, itemIds] = [await look(), [(await order()).items[0].id]];
  await tap('bump');
  expect(await statuses()).toEqual(['completed', 'created']);

  await owner.post('/orders/fire', { orderIds: [orderId] });
  await tap('bump', { seenSeq });
  await tap('bump', { itemIds });
  expect(await statuses()).toEqual(['completed', 'created']);
});

test('a late bump does not finish a dish that was sent back, nor a late recall fetch one that was served', async () => {
  const { owner, fries } = await openCafe();
  const { orderId, tap, look } = await send(owner, [fries]);
  const beforeBump = await look();
  await tap('bump');
  await tap('recall');
  expect((await tap('bump', { seenSeq: beforeBump })).body.message).toBe(
    'Fries has since been sent back to be made again.',
  );

  await tap('bump');
  const beforeServing = await look();
  await owner.post(`/orders/${orderId}/collect`);
  expect((await tap('recall', { seenSeq: beforeServing })).body.message).toBe(
    'Fries has since been handed over.',
  );
  expect((await tap('recall')).status).toBe(200);
});

test('with an expo an order is Ready only once called, and a dish that goes back undoes the call', async () => {
  const { owner, fries, water } = await openCafe();
  await owner.post('/settings/house-rules', { expo: true });
  expect(await (await send(owner, [water])).onBoard()).toBe('ready');
  const { orderId, tap, order, onBoard, look } = await send(owner, [fries, water]);
  expect(await tap('call')).toMatchObject({ status: 409, body: { message: 'Token 2 is not ready yet.' } });

  await tap('bump');
  await owner.pay([orderId]);
  expect([await onBoard(), (await order()).ready_at]).toEqual(['preparing', null]);
  expect((await owner.try('POST', `/orders/${orderId}/collect`)).body.message).toBe(
    'Token 2 has not been called by the expo yet.',
  );
  const seenSeq = await look();
  await tap('call');
  expect(await onBoard()).toBe('ready');

  await tap('recall');
  await tap('bump');
  expect((await tap('call', { seenSeq })).status).toBe(409);
  expect(await onBoard()).toBe('preparing');
});

test('starters can be called while mains are held, and the mains need a call of their own', async () => {
  const { owner, burger, fries, atTable } = await openCafe();
  await owner.post('/settings/house-rules', { expo: true });
  const { orderId, tap, order } = await send(owner, [fries, { id: burger, held: true }], atTable);
  await tap('bump');
  await tap('call');
  expect(await order()).toMatchObject({ called_at: expect.any(String), ready_at: null });

  await owner.post('/orders/fire', { orderIds: [orderId] });
  await tap('bump');
  expect(await order()).not.toHaveProperty('called_at');
  await tap('call');
  expect((await order()).ready_at).not.toBeNull();
});

test('an expo who starts mid-service takes nothing off the board, and one who leaves strands nothing', async () => {
  const { owner, fries } = await openCafe();
  const [early, late] = [await send(owner, [fries]), await send(owner, [fries])];
  await early.tap('bump');
  await owner.post('/settings/house-rules', { expo: true });
  await owner.pay([early.orderId]);
  await late.tap('bump');
  expect([await early.onBoard(), await late.onBoard()]).toEqual(['ready', 'preparing']);

  await owner.post('/settings/house-rules', { expo: false });
  expect(await late.onBoard()).toBe('ready');
});

test('a rush, a bump and a call reach the cloud, which can make none of them', async () => {
  const { atHub, inCloud, fries, expectEqual } = await openLinkedCafe();
  await atHub.post('/settings/house-rules', { expo: true });
  const { orderId, tap, order } = await send(atHub, [fries]);
  await tap('rush');
  expect((await order()).rush).toBe(true);
  await expectEqual();
  for (const step of ['bump', 'rush'])
    expect((await ticketOf(inCloud, orderId).tap(step, { rush: false })).status).toBe(409);

  await tap('rush', { rush: false });
  await tap('bump');
  await tap('call');
  expect((await expectEqual()).orders).toMatchObject([{ rush: false, calledAt: expect.any(Number) }]);
});
