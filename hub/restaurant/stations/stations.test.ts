import { expect, test } from 'vitest';
import type { Json } from '#tests/support/client.ts';
import { openLinkedCafe } from '#tests/support/linked.ts';
import { openCafe } from '#tests/support/restaurant.ts';

test("an item goes to its own station or else its category's, live and by replay, and placed orders stay put", async () => {
  const { owner, fries } = await openCafe();
  const add = async (list: string, title: string) =>
    (await owner.post(`/settings/${list}/add`, { title })).id;
  const [bar, barista] = [await add('stations', 'Bar'), await add('stations', 'Barista')];
  const categoryId = await add('categories', 'Drinks');
  const { id: mojito } = await owner.addItem({ title: 'Mojito', price: 9, categoryId });
  const { id: latte } = await owner.addItem({ title: 'Latte', price: 4, categoryId });
  await owner.post(`/settings/categories/${categoryId}/station`, { stationId: bar });
  await owner.post(`/menu-items/${latte}/station`, { stationId: barista });
  const stationsOf = async ({ orderId }: Json) =>
    (await owner.openOrder(orderId)).items.map((item: Json) => item.station_id);

  const first = await owner.send([mojito, latte, fries]);
  expect(await stationsOf(await owner.replay(mojito))).toEqual([bar]);

  await owner.delete(`/settings/stations/${barista}`);
  expect(await stationsOf(await owner.send([latte]))).toEqual([bar]);
  expect(await stationsOf(first)).toEqual([bar, barista, undefined]);
  expect(await owner.get('/kitchen/stations')).toEqual([{ id: bar, title: 'Bar' }]);
  await expect(owner.post(`/menu-items/${fries}/station`, { stationId: barista })).rejects.toThrow(
    'Station not found',
  );
  await expect(owner.post(`/menu-items/${categoryId}/station`, { stationId: bar })).rejects.toThrow(
    'Menu item not found',
  );
});

test('routing set at the hub and in the cloud while they are apart all stands', async () => {
  const { atHub, inCloud, internet, burger, fries, expectEqual } = await openLinkedCafe();
  internet.cut();
  const { id: grill } = await atHub.post('/settings/stations/add', { title: 'Grill' });
  const { id: fryer } = await inCloud.post('/settings/stations/add', { title: 'Fryer' });
  await atHub.post(`/menu-items/${burger}/station`, { stationId: grill });
  await atHub.post(`/menu-items/${fries}/station`, { stationId: grill });
  await inCloud.post(`/menu-items/${fries}/station`, { stationId: fryer });
  internet.mend();
  await expectEqual();

  const { orderId } = await atHub.send([burger, fries]);
  expect((await atHub.openOrder(orderId)).items).toMatchObject([
    { station_id: grill },
    { station_id: fryer },
  ]);
  await expectEqual();
});
