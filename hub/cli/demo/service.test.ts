import { expect, onTestFinished, test } from 'vitest';
import type { Client } from '#tests/support/client.ts';
import { openRestaurant } from '#tests/support/restaurant.ts';
import { HubClient } from './hub-client.ts';
import { Service } from './service.ts';

async function openService() {
  const { hub, owner } = await openRestaurant();
  await owner.post('/settings/sample-restaurant');
  const till = await owner.post('/tills/register');
  const service = new Service(new HubClient(hub.url, owner.cookie), till.id);
  onTestFinished(() => service.cashier.leave());
  await service.open();
  return { owner, service };
}

const openOrders = async (owner: Client) => (await owner.get('/orders')).flatMap((group) => group.orders);

test('the simulated staff see every order through, and leave a visitor time to cook their own', async () => {
  const { owner, service } = await openService();
  const [dish] = (await owner.get('/pos/init')).menuItems;
  const cart = [{ id: dish.id, quantity: 1 }];
  const { orderId } = await owner.post('/pos/create-order', { cart, deliveryType: 'takeaway' });
  const atOpening = await openOrders(owner);
  const stillOpen = async () =>
    (await openOrders(owner)).filter(({ id }) => atOpening.some((order) => order.id === id));
  expect(atOpening.some((order) => order.table_id)).toBe(true);
  expect(atOpening.some((order) => order.ready_at)).toBe(true);

  for (let second = 0; second < 200; second++) await service.passSecond();
  expect((await stillOpen()).find(({ id }) => id === orderId).items).toMatchObject([{ status: 'created' }]);

  for (let second = 0; second < 250; second++) await service.passSecond();
  expect(await stillOpen()).toEqual([]);
  const { length } = await openOrders(owner);
  expect(length).toBeGreaterThan(5);
  expect(length).toBeLessThan(25);
}, 180_000);
