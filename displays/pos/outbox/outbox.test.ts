import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { Refused, Unreachable } from '#kit/api/request.ts';
import { offlineSale } from '#shared/api/offline-sales.ts';
import { replayOf } from './entry.ts';
import { readOutboxFile, writeOutboxFile } from './outbox-file.ts';
import { NotKept, Outbox } from './outbox.ts';
import { Shelf } from './shelf.ts';

const HOUR = 60 * 60 * 1000;
const NOON = Date.parse('2026-06-01T12:00Z');
const CASH = { type: null, total: 6.5, tendered: 10 };

function soup(sale = {}) {
  const line = { menuItemId: 'soup', title: 'Soupe à l’oignon', variant: null, addons: [], taxes: [] };
  return {
    version: 1,
    sale: {
      orderId: randomUUID(),
      restaurantId: 'cafe',
      soldAt: NOON,
      lastContactAt: NOON,
      soldBy: 'cashier',
      currency: 'USD',
      lines: [{ ...line, unitPrice: 6.5, quantity: 1, noPreparation: false }],
      deliveryType: 'takeaway',
      payment: null,
      served: false,
      ...sale,
    },
    letter: 'A',
    tokenLabel: null,
    names: { store: 'Cafe', seller: 'Cashier', table: null, floor: null, customer: null },
    unanswered: false,
    trouble: null,
    writtenAt: Date.now(),
  };
}

const refuse = (status, message = 'No.') => Promise.reject(new Refused(status, { message }));

/** A browser, and a hub that takes everything until `answer` says otherwise. */
function openTill() {
  const name = randomUUID();
  const hub = { placed: 0, replayed: [], answer: (_entry): Promise<unknown> => Promise.resolve() };
  const line = {
    place: (entry) => hub.answer(entry).then(() => ({ tokenLabel: String(++hub.placed), invoiceId: null })),
    replay: (entry) => hub.answer(entry).then(() => hub.replayed.push(offlineSale.parse(replayOf(entry)))),
  };
  const shelf = new Shelf(name, () => Promise.resolve());
  const newTab = (patienceMs = 60_000) =>
    new Outbox(new Shelf(name, () => Promise.resolve()), line, patienceMs);
  const outbox = new Outbox(shelf, line, 60_000);
  return {
    name,
    hub,
    shelf,
    outbox,
    newTab,
    sellAway: async (entry = soup()) => (await outbox.sell(entry, true)).tokenLabel,
    kept: async () => (await shelf.contents()).entries,
    delivered: () => hub.replayed.map(({ tokenLabel }) => tokenLabel),
  };
}

test('an order is stored before it is sent, and forgotten once the hub has it', async () => {
  const { hub, outbox, kept } = openTill();
  let whileSending;
  hub.answer = async () => (whileSending = await kept());
  expect(await outbox.sell(soup(), false)).toMatchObject({ tokenLabel: '1' });
  expect(whileSending).toHaveLength(1);
  expect(await kept()).toEqual([]);
});

test('an order that the hub turns down at the counter is not kept', async () => {
  const { hub, outbox, kept } = openTill();
  hub.answer = () => refuse(409, 'The totals differ.');
  await expect(outbox.sell(soup(), false)).rejects.toThrow('The totals differ.');
  expect(await kept()).toEqual([]);
});

test.each([
  ['a lost reply', () => Promise.reject(new Unreachable()), true],
  ['a line that has gone silent', () => new Promise(() => undefined), true],
  ['a fault in the hub', () => refuse(500), false],
  ['a full disk', () => refuse(507), false],
  ['an expired session', () => refuse(401), false],
  ['a lock that came down mid-sale', () => refuse(403), false],
])(
  'after %s the guest gets a lettered token, and the next is not kept waiting',
  async (_, answer, unanswered) => {
    const { hub, newTab, kept } = openTill();
    const outbox = newTab(20);
    let asked = 0;
    hub.answer = () => (asked++, answer());
    expect(await outbox.sell(soup(), false)).toMatchObject({ tokenLabel: 'A1' });
    expect(await outbox.sell(soup(), false)).toMatchObject({ tokenLabel: 'A2' });
    expect(asked).toBe(1);
    expect(await kept()).toMatchObject([{ unanswered }, { unanswered: false }]);
  },
);

test('tabs that sell at the same moment never share a token', async () => {
  const { newTab } = openTill();
  const sold = await Promise.all(Array.from({ length: 20 }, () => newTab().sell(soup(), true)));
  expect(new Set(sold.map(({ tokenLabel }) => tokenLabel)).size).toBe(20);
});

test('a sale repeated after a reload keeps its token', async () => {
  const { sellAway, newTab, kept } = openTill();
  const entry = soup();
  await sellAway(entry);
  expect(await newTab().sell(entry, false)).toMatchObject({ tokenLabel: 'A1' });
  expect(await kept()).toHaveLength(1);
});

test('tokens start again only once the hub was heard a whole day later, whatever the device believes', async () => {
  const { sellAway, outbox } = openTill();
  await sellAway();
  await outbox.deliver();
  const at = (hours) => NOON + hours * HOUR;
  expect(await sellAway(soup({ soldAt: at(25), lastContactAt: at(25) }))).toBe('A2');
  expect(await sellAway(soup({ soldAt: at(100), lastContactAt: at(25) }))).toBe('A3');
  expect(await sellAway(soup({ soldAt: at(127), lastContactAt: at(127) }))).toBe('A1');
});

test('orders go in the order sold, even when the clock stepped back, and none overtakes one that must wait', async () => {
  const { hub, outbox, sellAway, delivered, kept } = openTill();
  for (const hours of [3, 2, 1]) await sellAway(soup({ soldAt: NOON + hours * HOUR }));
  hub.answer = ({ tokenLabel }) =>
    tokenLabel === 'A2' ? refuse(507, 'The disk is full.') : Promise.resolve();
  for (let round = 0; round < 5; round++) await outbox.deliver();
  expect(delivered()).toEqual(['A1']);
  expect((await kept())[0].trouble).toMatchObject({ message: 'The disk is full.', setAside: false });

  hub.answer = () => Promise.resolve();
  await outbox.deliver();
  expect(delivered()).toEqual(['A1', 'A2', 'A3']);
  expect(await kept()).toEqual([]);
});

test.each([
  ['refuses', 409, 1],
  ['keeps breaking on', 500, 3],
])(
  'an order that the hub %s is kept, holds up no other, and can be sent again',
  async (_, status, rounds) => {
    const { hub, outbox, sellAway, delivered, kept } = openTill();
    await sellAway();
    await sellAway();
    hub.answer = ({ tokenLabel }) => (tokenLabel === 'A1' ? refuse(status, 'Not ours.') : Promise.resolve());
    for (let round = 0; round < rounds; round++) await outbox.deliver();
    expect(delivered()).toEqual(['A2']);
    expect(await kept()).toMatchObject([{ trouble: { message: 'Not ours.', setAside: true } }]);
    expect(await outbox.sell(soup(), false)).toMatchObject({ tokenLabel: '1' });

    hub.answer = () => Promise.resolve();
    await outbox.deliverAll();
    expect(delivered()).toEqual(['A2', 'A1']);
  },
);

test('an entry from a later release is kept as it is, saved with the rest, and holds up no other', async () => {
  const { name, shelf, outbox, sellAway, delivered } = openTill();
  await shelf.contents();
  const future = { ...soup(), version: 2 };
  await (await openDB(name)).add('orders', future);
  await sellAway();
  await outbox.deliver();
  expect(delivered()).toEqual(['A1']);
  expect(JSON.parse(writeOutboxFile(await shelf.contents())).orders).toEqual([future]);
});

test('money taken while its order is on the way to the hub follows it', async () => {
  const { hub, shelf, outbox, sellAway, kept } = openTill();
  await sellAway();
  hub.answer = (entry) => shelf.put({ ...entry, sale: { ...entry.sale, payment: CASH } });
  await outbox.deliver();
  expect(hub.replayed).toMatchObject([{ payment: null }, { tokenLabel: 'A1', payment: CASH }]);
  expect(await kept()).toEqual([]);
});

test('an order whose tab closed while sending is delivered, and one that a tab is still sending is left to it', async () => {
  const { hub, shelf, outbox, kept } = openTill();
  const [abandoned, inHand] = [{ ...soup(), writtenAt: Date.now() - 60_000 }, soup()];
  await shelf.put(abandoned);
  await shelf.put(inHand);
  await outbox.deliver();
  expect(hub.replayed).toMatchObject([{ orderId: abandoned.sale.orderId, tokenLabel: 'A1' }]);
  expect(await kept()).toEqual([inHand]);
});

test('a browser that cannot store makes no sale unless the hub takes it', async () => {
  const { name, hub, outbox } = openTill();
  (await openDB(name, 99)).close();
  expect(await outbox.sell(soup(), false)).toMatchObject({ tokenLabel: '1' });
  await expect(outbox.sell(soup(), true)).rejects.toEqual(new NotKept(false));
  hub.answer = () => Promise.reject(new Unreachable());
  await expect(outbox.sell(soup(), false)).rejects.toEqual(new NotKept(true));
});

test('a file loaded twice adds its orders once, and never takes back a payment', async () => {
  const [first, second] = [openTill(), openTill()];
  await first.sellAway();
  const [entry] = readOutboxFile(writeOutboxFile(await first.shelf.contents())).entries;
  await second.shelf.put({ ...entry, sale: { ...entry.sale, payment: CASH } });
  await second.shelf.put(entry);
  expect(await second.kept()).toMatchObject([{ tokenLabel: 'A1', sale: { payment: CASH } }]);
});

test('a file says which of its orders cannot be read, and gives up the rest', () => {
  const entries = [soup(), soup({ soldAt: 'noon' }), { ...soup(), version: 2 }];
  const text = writeOutboxFile({ entries, unreadable: [] });
  expect(readOutboxFile(text)).toEqual({
    entries: [entries[0]],
    problems: [
      expect.stringMatching(/Order 2.*damaged at sale\.soldAt/),
      expect.stringMatching(/Order 3.*another release/),
    ],
  });
  for (const other of [text.slice(0, -20), '', '[]'])
    expect(readOutboxFile(other)).toEqual({
      entries: [],
      problems: [expect.stringContaining('not one that a till saved')],
    });
});
