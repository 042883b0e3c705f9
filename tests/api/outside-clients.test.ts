import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { orderOf } from '#tests/support/owner.ts';
import { openCafe } from '#tests/support/restaurant.ts';

test('a query field left empty is a field left out', async () => {
  const { owner, fries } = await openCafe();
  await owner.pay([(await owner.send([fries])).orderId]);
  await owner.post('/customers/add', { phone: '5550000001', name: 'Sample Guest' });
  expect(await owner.get('/customers?page=&perPage=&filter=')).toMatchObject({
    currentPage: 1,
    totalCustomers: 1,
  });
  expect((await owner.get('/reports?type=&from=&to=')).revenueTotal).toBe(3);
  expect(await owner.get('/invoices?type=&from=&to=')).toHaveLength(1);
});

test('settings sent as form data are refused, not reported as saved', async () => {
  const { owner } = await openCafe();
  const form = new FormData();
  form.set('storeName', 'New Name');
  expect(await owner.try('POST', '/settings/store-setting', form)).toMatchObject({
    status: 400,
    body: { message: 'Send this as JSON, not as form data.' },
  });
});

test('a program that offers HTTP/2 with every call is served over HTTP/1.1', async () => {
  const { hub, owner, fries } = await openCafe();
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const headers = { cookie: owner.cookie, connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c' };
  for (const tokenNo of [1, 2]) {
    const call = request(`${hub.url}/api/v1/pos/create-order`, { method: 'POST', agent, headers });
    const [answer] = await once(call.end(JSON.stringify(orderOf([fries]))), 'response');
    expect(await json(answer)).toMatchObject({ tokenNo });
  }
});
