import { expect, test } from 'vitest';
import { withForgottenOrders } from '#restaurant/orders/complete.ts';
import { keepRollUpsReady } from '#restaurant/reports/keep-ready.ts';
import { RollUps } from '#restaurant/reports/roll-ups.ts';
import { startCloud } from '#tests/support/cloud.ts';
import { OWNER } from '#tests/support/owner.ts';

test('forgotten orders are closed only where there are some, and never for a hub that does its own selling', async () => {
  const cloud = await startCloud();
  const open = async (name: string, isReady: boolean) => {
    const owner = await cloud.register({ ...OWNER, username: `${name}@example.com` });
    const { orderId } = await owner.send([(await owner.addItem({ title: 'Tea', price: 2 })).id]);
    await owner.pay([orderId]);
    if (isReady) await owner.setItems(orderId, 'completed');
    const [user] = await cloud.database.directory.usersNamed(`${name}@example.com`, 1);
    return { owner, id: user?.tenantId ?? '' };
  };
  const [forgetful, cooking, linked] = [await open('a', true), await open('b', false), await open('c', true)];
  await cloud.database.write(linked.id, (db) => db.updateTenant({ notSelling: 'hubIsLinked' }));
  cloud.passTime(60 * 60 * 1000);

  expect(await withForgottenOrders(cloud.database)).toEqual([{ id: forgetful.id }]);
  await cloud.chores.runAll();
  expect(await forgetful.owner.openOrders()).toHaveLength(0);
  for (const { owner } of [cooking, linked]) expect(await owner.openOrders()).toHaveLength(1);
});

test("a restaurant's past days are looked at once a day, not at every turn of the clock", async () => {
  const cloud = await startCloud();
  const { database, chores } = cloud;
  await cloud.register();
  const { due, run } = keepRollUpsReady(database, new RollUps(database, chores.stopping));
  const [id = ''] = await database.tenantIds();

  expect(await due?.()).toMatchObject([{ id }]);
  await run(id);
  expect(await due?.()).toEqual([]);
  cloud.passTime(25 * 60 * 60 * 1000);
  expect(await due?.()).toMatchObject([{ id }]);
});
