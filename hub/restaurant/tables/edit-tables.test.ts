import { expect, test } from 'vitest';
import { openCafe, openRestaurant } from '#tests/support/restaurant.ts';

const TABLES = '/settings/store-tables';

test("tables keep the titles they are given, in the owner's order", async () => {
  const { owner } = await openRestaurant();
  const first = await owner.addTable('1', 'Huts', 0);
  const second = await owner.addTable('2');
  await owner.post(`${TABLES}/${second}/update`, { title: 'Bar', floor: '-', seatingCapacity: '6' });
  await owner.post(`${TABLES}/reorder`, { ids: [second, first] });

  expect(await owner.get(TABLES)).toEqual([
    { id: second, table_title: 'Bar', floor: '-', seating_capacity: 6 },
    { id: first, table_title: '1', floor: 'Huts', seating_capacity: 0 },
  ]);
});

test('a mistake on the table form is refused by name', async () => {
  const { owner } = await openRestaurant();
  for (const [form, message] of [
    [{ title: '' }, 'Please provide Title!'],
    [{ floor: undefined }, "Please provide Floor or use '-'"],
    [{ seatingCapacity: undefined }, "Please provide Seating Capacity or '0'"],
    [{ seatingCapacity: '' }, "Please provide Seating Capacity or '0'"],
    [{ seatingCapacity: -1 }, "Please provide Valid Seating Capacity count or '0'"],
    [{ seatingCapacity: 2.5 }, "Please provide Valid Seating Capacity count or '0'"],
    [{ seatingCapacity: 2 ** 31 }, "Please provide Valid Seating Capacity count or '0'"],
  ] as const) {
    const answer = await owner.try('POST', `${TABLES}/add`, {
      title: 'G1',
      floor: 'Garden',
      seatingCapacity: 4,
      ...form,
    });
    expect([answer.status, answer.body.message]).toEqual([400, message]);
  }
});

test('a table cannot be deleted until its order has closed', async () => {
  const { owner, fries, atTable } = await openCafe();
  const { orderId } = await owner.send([fries], atTable);
  const deleting = () => owner.try('DELETE', `${TABLES}/${atTable.tableId}`);
  expect(await deleting()).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('G1 has an open order') },
  });

  await owner.post('/orders/cancel', { orderIds: [orderId] });
  expect([(await deleting()).status, (await deleting()).status]).toEqual([200, 404]);
  expect(await owner.get(TABLES)).toEqual([]);
});

test('a table cannot be deleted from under a seated party', async () => {
  const { owner, atTable, inDatabase } = await openCafe();
  await inDatabase((db) =>
    db.insert('reservations', {
      id: 'party',
      customerId: 'guest',
      startsAt: db.now,
      endsAt: db.now + 1,
      tableIds: [atTable.tableId],
      area: null,
      status: 'occupied',
      peopleCount: 2,
      notes: null,
      uniqueCode: 'ABC',
      madeOnline: false,
      bookedAs: null,
      seatedAt: db.now,
      createdAt: db.now,
      updatedAt: db.now,
    }),
  );
  expect(await owner.try('DELETE', `${TABLES}/${atTable.tableId}`)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('A party is seated at table G1') },
  });
});
