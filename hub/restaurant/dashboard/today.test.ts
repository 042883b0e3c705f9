import { expect, test } from 'vitest';
import { openCafe } from '#tests/support/restaurant.ts';

test("the dashboard and the invoices show the store's own day, without what was cancelled", async () => {
  const { hub, owner, burger, fries } = await openCafe({ timeZone: 'America/Mexico_City' });
  const regular = { customerType: 'CUSTOMER', customerId: '5550000001' };
  hub.setTime('2025-03-13T20:00-06:00');
  await owner.post('/customers/add', { phone: regular.customerId, name: 'Sample Regular' });
  await owner.send([burger], regular);

  hub.setTime('2025-03-14T23:00-06:00');
  await owner.post('/customers/add', { phone: '5550000002', name: 'Sample Newcomer' });
  await owner.send([burger], { customerType: 'CUSTOMER', customerId: '5550000002' });
  await owner.pay([(await owner.send([{ id: fries, quantity: 3 }], regular)).orderId]);
  await owner.post('/orders/cancel', {
    orderIds: [(await owner.send([{ id: burger, quantity: 9 }])).orderId],
  });

  hub.setTime('2025-03-15T01:30-06:00');
  expect(await owner.get('/dashboard')).toMatchObject({
    ordersCount: 2,
    newCustomerCount: 1,
    repeatedCustomerCount: 1,
    currency: 'USD',
    topSellingItems: [
      { title: 'Fries', price: 3, orders_count: 3 },
      { title: 'Burger', price: 8, orders_count: 1 },
    ],
  });
  expect(await owner.get('/invoices?type=custom&from=2025-03-14&to=2025-03-14')).toHaveLength(1);
  expect(await owner.get('/invoices?type=custom&from=2025-03-15&to=2025-03-15')).toEqual([]);
});
