import { expect, test } from 'vitest';
import { newId } from '#core/db/writer.ts';
import type { Json } from '#tests/support/client.ts';
import type { Owner } from '#tests/support/owner.ts';
import { plugIn, printed } from '#tests/support/printing.ts';
import { openCafe } from '#tests/support/restaurant.ts';

const addStation = async (owner: Owner, title: string): Promise<string> =>
  (await owner.post('/settings/stations/add', { title })).id;

/** The burger is made at the grill and the mojito at the bar. The fries have no station. */
async function openKitchen() {
  const cafe = await openCafe({}, { printerPace: { retryMs: 20 } });
  const { owner, burger } = cafe;
  const [grill, bar] = [await addStation(owner, 'Grill'), await addStation(owner, 'Bar')];
  const { id: mojito } = await owner.addItem({ title: 'Mojito', price: 9 });
  await owner.post(`/menu-items/${burger}/station`, { stationId: grill });
  await owner.post(`/menu-items/${mojito}/station`, { stationId: bar });
  const printerFor = (title: string, ...stationIds: string[]) =>
    plugIn(owner, { role: 'kitchen', title, paperWidth: 57, stationIds });
  const cancel = async (orderId: string, itemId: string) => {
    const { id } = (await owner.openOrder(orderId)).items.find((item: Json) => item.item_id === itemId);
    await owner.post(`/orders/update-status/${id}`, { status: 'cancelled' });
  };
  return { ...cafe, grill, bar, mojito, printerFor, cancel };
}

const dishesOn = (sheets: string[]) => sheets.map((sheet) => sheet.match(/(?<=^\d+ x ).*/gm)?.join(', '));

test('each station gets its own dishes, cancellations and reprints, and the pass the whole order', async () => {
  const { owner, burger, mojito, water, grill, bar, atTable, printerFor, cancel } = await openKitchen();
  const [atGrill, atBar, atPass] = [
    await printerFor('A', grill),
    await printerFor('B', bar),
    await printerFor('C'),
  ];
  const { orderId } = await owner.send([burger, { id: mojito, quantity: 3 }, water], atTable);
  const [ticket] = await printed(owner, atGrill);
  expect(ticket).toMatch(/^GRILL\n1\nTable G1\n[^]*\nAlso: 3 at Bar\n/);

  await cancel(orderId, mojito);
  await owner.post(`/orders/${orderId}/print-ticket`);

  expect(dishesOn(await printed(owner, atGrill))).toEqual(['Burger', 'Burger']);
  expect(atGrill.texts()[1]).toMatch(/REPRINT\s+GRILL/);
  expect(dishesOn(atBar.texts())).toEqual(['Mojito', 'CANCEL Mojito']);
  expect(dishesOn(atPass.texts())).toEqual(['Burger, Mojito', 'CANCEL Mojito', 'Burger']);
});

test('a dish with no station, or whose station has no printer or is deleted, prints once on the oldest printer', async () => {
  const { owner, burger, mojito, fries, grill, bar, printerFor } = await openKitchen();
  const oldest = await printerFor('A', await addStation(owner, 'Pastry'));
  const atGrill = await printerFor('B', grill);
  await owner.send([fries, mojito, burger]);
  await printed(owner, oldest);
  await owner.delete(`/settings/stations/${grill}`);
  await owner.send([burger]);

  expect(dishesOn(await printed(owner, oldest))).toEqual(['Fries', 'Mojito', 'Burger']);
  expect(dishesOn(atGrill.texts())).toEqual(['Burger']);

  await owner.post(`/printers/${atGrill.id}/update`, { title: 'Old grill' });
  await owner.post(`/printers/${atGrill.id}/update`, { stationIds: [bar] });
  await expect(owner.post(`/printers/${atGrill.id}/update`, { stationIds: [grill] })).rejects.toThrow(
    'Station not found',
  );
});

test("a dead printer's ticket keeps to its dishes elsewhere, and is no reprint where they were not printed", async () => {
  const { owner, burger, mojito, grill, bar, printerFor } = await openKitchen();
  const [atGrill, atBar] = [await printerFor('Grill printer', grill), await printerFor('Bar printer', bar)];
  await atBar.switchOff();
  await owner.post(`/printers/${atBar.id}/retry`);
  await expect.poll(async () => (await owner.get('/printers'))[1].status).toBe('offline');
  await owner.send([burger, mojito]);
  await owner.post(`/printers/${atBar.id}/send-elsewhere`, { toPrinterId: atGrill.id });

  const sheets = await printed(owner, atGrill);
  expect(dishesOn(sheets)).toEqual(['Burger', 'Mojito']);
  expect(sheets[1]).toMatch(/^Meant for Bar printer\nBAR\n/);
});

test('a course fired while its ticket waits is held on the ticket, and made from a slip of its own', async () => {
  const { owner, burger, fries, mojito, atTable, printerFor } = await openKitchen();
  const kitchen = await printerFor('Kitchen');
  await kitchen.switchOff();
  const lines = [{ id: burger, course: 2, held: true, seat: 3 }, { id: fries, course: 1, seat: 2 }, mojito];
  await owner.post(`/menu-items/update/${burger}`, { title: 'Burger', price: 8, allergens: ['nuts'] });
  const { orderId } = await owner.send(lines, { ...atTable, guests: 4 });
  await owner.post('/orders/fire', { orderIds: [orderId], course: 2 });
  await kitchen.switchOn();

  const sheets = await printed(owner, kitchen);
  const [ticket, fired] = sheets.map((sheet) => sheet.split(/\n-{32}\n/).map((part) => part.trim()));
  expect(ticket?.slice(0, -1)).toEqual([
    expect.stringContaining('4 guests\nWaiter: Test Kitchen'),
    '1 x Mojito\n-- Course 1 --\n1 x Fries\n    Seat 2',
    expect.stringMatching(/^HOLD: DO NOT MAKE YET\s+-- Course 2 --\n1 x Burger$/),
  ]);
  expect(fired?.slice(0, -1)).toEqual([
    expect.stringMatching(/^FIRE COURSE 2/),
    '1 x Burger\n    Seat 3\n    ** ALLERGENS: TREE NUTS **',
  ]);
  expect(sheets).toHaveLength(2);
});

test('a dish cancelled before its ticket prints is never heard of, but one already on paper is called off', async () => {
  const { owner, burger, fries, mojito, grill, bar, printerFor, cancel } = await openKitchen();
  const both = await printerFor('Both', grill, bar);
  const told = await owner.send([burger, mojito]);
  await printed(owner, both);
  await both.switchOff();
  await owner.post(`/printers/${both.id}/retry`);
  await expect.poll(async () => (await owner.get('/printers'))[0].status).toBe('offline');
  const untold = await owner.send([burger, mojito, fries]);
  await cancel(untold.orderId, mojito);
  await cancel(told.orderId, burger);
  await both.switchOn();

  expect(dishesOn(await printed(owner, both))).toEqual([
    'Burger',
    'Mojito',
    'Burger',
    'Fries',
    'CANCEL Burger',
  ]);
});

test('dishes moved and rushed while their tickets wait are all made, and only their stations are told', async () => {
  const { owner, burger, mojito, grill, bar, atTable, printerFor } = await openKitchen();
  const [atGrill, atBar] = [await printerFor('A', grill), await printerFor('B', bar)];
  await atBar.switchOff();
  const { orderId } = await owner.send([burger, { id: mojito, quantity: 3 }, mojito], atTable);
  const [, three, one] = (await owner.openOrder(orderId)).items;
  await owner.post('/floor/move-items', {
    from: { tableId: atTable.tableId },
    to: { tabId: newId(), name: 'Red hat' },
    items: [
      { id: three.id, quantity: 2, of: 3 },
      { id: one.id, quantity: 1, of: 1 },
    ],
  });
  await owner.post(`/kitchen/orders/${orderId}/rush`);
  await atBar.switchOn();

  const [ticket, moved, rushed] = await printed(owner, atBar);
  expect(ticket).toContain('-\n3 x Mojito\n1 x Mojito\n-');
  expect(moved).toMatch(
    /^\s*MOVED FROM TABLE G1[^]*Tab: Red hat[^]*Not a new order\n2 x Mojito\n1 x Mojito\n-/,
  );
  expect(rushed).toMatch(/^\s*RUSH[^]*Not a new order\n1 x Mojito\n-/);
  expect(dishesOn(atGrill.texts())).toEqual(['Burger', 'Burger']);
  expect(atGrill.texts()[1]).toMatch(/^\s*RUSH[^]*Not a new order/);
});

test('a ticket queued before there were stations prints the whole order', async () => {
  const { owner, burger, mojito, grill, printerFor, inDatabase } = await openKitchen();
  const { orderId } = await owner.send([burger, mojito]);
  const atGrill = await printerFor('A', grill);
  await inDatabase((db) =>
    db.insert('printJobs', {
      ...{ id: newId(), printerId: atGrill.id, kind: 'ticket', subjectId: orderId },
      ...{ itemIds: null, asQueued: null, stationId: null, news: null, claimedBy: null, meantFor: null },
      ...{ reprint: false, maybePrinted: false, setAside: false, finishedAt: null },
    }),
  );
  expect(dishesOn(await printed(owner, atGrill))).toEqual(['Burger, Mojito']);
});
