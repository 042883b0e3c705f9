import { expect, test } from 'vitest';
import { fakeMachine } from '#tests/support/machine.ts';
import { orderOf } from '#tests/support/owner.ts';
import { openCafe } from '#tests/support/restaurant.ts';

const NOON = '2027-03-10T12:00:00.000Z';
const [MINUTE, DAY] = [60_000, 86_400_000];

async function openAtNoon() {
  const machine = fakeMachine(NOON);
  const cafe = await openCafe({ timeZone: 'UTC' }, { machine });
  const { hub, owner, fries, inDatabase } = cafe;
  async function sell(headers?: Record<string, string>) {
    const sale = orderOf([fries], { netTotal: 3, taxTotal: 0, total: 3 });
    const { orderId } = await owner.post('/pos/create-order-and-invoice', sale, headers);
    return inDatabase(async (db) => {
      const { businessDay, tokenNo, billId } = await db.get('orders', orderId);
      return [businessDay, tokenNo, (await db.get('invoices', billId ?? '')).number];
    });
  }
  async function troubles() {
    await hub.chores.runAll();
    return owner.get('/health/troubles');
  }
  return { ...cafe, machine, sell, troubles };
}

test('a hub that boots in 1970 sells on from its last sale, says so, and is quiet once the clock is right', async () => {
  const { hub, owner, machine, sell, troubles } = await openAtNoon();
  await sell();
  machine.bootAt(0);
  await hub.restart();
  machine.run(10 * MINUTE);
  expect(await sell()).toEqual(['2027-03-10', 2, 2]);
  expect(await troubles()).toMatchObject([
    { kind: 'clock', level: 'urgent', message: expect.stringContaining('57 years behind') },
  ]);
  const screen = await owner.listen('?view=office');
  expect((await screen.next('heartbeat')).now).toBe('2027-03-10T12:10:01.000Z');

  machine.jumpTo('2027-03-11T09:00:00Z');
  expect(await troubles()).toEqual([]);
  expect(await sell()).toEqual(['2027-03-11', 1, 3]);
});

test('a jump to 2099 and back signs nobody out, closes no order and forgets no reply', async () => {
  const { owner, machine, sell, troubles } = await openAtNoon();
  const key = { 'idempotency-key': 'first' };
  await sell(key);
  await owner.setItems((await owner.openOrders())[0].id, 'completed');

  machine.jumpTo('2099-01-01');
  expect(await troubles()).toMatchObject([{ message: expect.stringContaining('jumped 72 years ahead') }]);
  expect(await owner.openOrders()).toHaveLength(1);
  expect(await sell(key)).toEqual(['2027-03-10', 1, 1]);
  expect(await sell()).toEqual(['2027-03-10', 2, 2]);

  machine.jumpTo(NOON);
  expect(await troubles()).toEqual([]);
  expect(await sell()).toEqual(['2027-03-10', 3, 3]);
});

test('a leap of nine days prunes nothing, and when it is taken back the tokens carry on', async () => {
  const { machine, sell, troubles } = await openAtNoon();
  const key = { 'idempotency-key': 'first' };
  await sell(key);
  machine.jumpTo(Date.parse(NOON) + 9 * DAY);
  expect(await troubles()).toMatchObject([
    { level: 'warning', message: expect.stringContaining('9 days ahead') },
  ]);
  expect(await sell(key)).toEqual(['2027-03-10', 1, 1]);
  expect(await sell()).toEqual(['2027-03-19', 1, 2]);
  machine.jumpTo(NOON);
  expect(await sell()).toEqual(['2027-03-10', 2, 3]);
  expect(await troubles()).toEqual([]);
});

test('when the owner says that an earlier time is right, it holds through a restart and repeats no number', async () => {
  const { hub, owner, machine, sell, troubles } = await openAtNoon();
  await sell();
  machine.bootAt('2027-08-01T12:00:00Z');
  await hub.restart();
  expect(await sell()).toEqual(['2027-08-01', 1, 2]);

  machine.jumpTo(NOON);
  expect(await troubles()).toHaveLength(1);
  await owner.post('/health/clock');
  await hub.restart();
  expect(await troubles()).toEqual([]);
  expect(await sell()).toEqual(['2027-03-10', 2, 3]);
});

test('the owner can give a hub in 1970 the time from a phone, but cannot call 1970 right', async () => {
  const { hub, owner, machine, sell, troubles } = await openAtNoon();
  machine.bootAt(0);
  await hub.restart();
  expect(await owner.try('POST', '/health/clock', {})).toMatchObject({
    status: 400,
    body: { message: 'That clock says the year is 1970, which cannot be right.' },
  });
  expect((await owner.try('POST', '/health/clock', { now: 'soon' })).status).toBe(400);
  await owner.post('/health/clock', { now: '2027-03-12T10:00:00+01:00' });
  expect(await sell()).toEqual(['2027-03-12', 1, 1]);
  expect(await troubles()).toMatchObject([{ level: 'warning' }]);
});

test('a hub that is sure of the time cannot be given another', async () => {
  const { owner } = await openAtNoon();
  await owner.post('/health/clock', { now: '2026-01-01T00:00:00Z' });
  expect((await owner.get('/health/computer')).hubTime).toBe(NOON);
});
