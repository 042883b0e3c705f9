import { expect, test } from 'vitest';
import { LIMITS } from '#shared/api/fields.ts';
import { startCloud } from '#tests/support/cloud.ts';
import {
  conflictsAt,
  expectEqualEnds,
  link,
  linkEmptyHub,
  onSqlite,
  openLinkedCafe,
} from '#tests/support/linked.ts';
import { openRestaurant } from '#tests/support/restaurant.ts';

test('the sample restaurant and the dearest sale that can be rung reach a new hub', async () => {
  const { hub, owner: atHub } = await openRestaurant({ currency: 'KWD' }, onSqlite());
  const cloud = await startCloud();
  const inCloud = await cloud.register();
  await link(atHub, inCloud);
  await atHub.post('/settings/sample-restaurant');
  const dearest = await atHub.addItem({ title: 'Caviar', price: LIMITS.price });
  await atHub.pay([(await atHub.send([{ id: dearest.id, quantity: LIMITS.quantity }])).orderId]);
  const records = await expectEqualEnds(hub, atHub, cloud, inCloud);

  const next = await linkEmptyHub(inCloud);

  expect(await expectEqualEnds(next.hub, next.atHub, cloud, inCloud)).toEqual(records);
  expect(await conflictsAt(inCloud)).toEqual([]);
});

test.each(['1926-01-01T19:00:00Z', '9999-12-31T23:30:00Z'])(
  'a booking mistyped as %s is at both ends or at neither',
  async (date) => {
    const { atHub, inCloud, atTable, expectEqual } = await openLinkedCafe();
    const customer = { fullname: 'Sample Guest', phoneNumber: '5550100200' };
    const booking = { date, tableId: [atTable.tableId], status: 'booked', peopleCount: 2, customer };

    const { status } = await atHub.try('POST', '/reservations/add', booking);

    expect((await expectEqual()).reservations).toHaveLength(status === 200 ? 1 : 0);
    expect(await conflictsAt(inCloud)).toEqual([]);
  },
);
