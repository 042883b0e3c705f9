import { expect, test } from 'vitest';
import { Client } from '../support/client.ts';
import { startHub } from '../support/restaurant.ts';

test('the API describes every route, in the spelling that travels', async () => {
  const hub = await startHub();
  const { paths } = await new Client(hub.url).get('/openapi.json');
  for (const { method, path, summary } of hub.api.endpoints) {
    expect(paths[`/api/v1${path.replace(/:(\w+)/g, '{$1}')}`][method.toLowerCase()].summary).toBe(summary);
  }
  expect(paths['/api/v1/live'].get.parameters).toContainEqual(expect.objectContaining({ name: 'cursor' }));
  const { cart } =
    paths['/api/v1/pos/create-order'].post.requestBody.content['application/json'].schema.properties;
  expect(cart.items.properties).toHaveProperty('variant_id');
  const groups = paths['/api/v1/orders'].get.responses[200].content['application/json'].schema;
  expect(groups.items.properties.orders.items.properties).toHaveProperty('token_no');
});

test('an unknown route and a malformed address are refused with a message', async () => {
  const client = new Client((await startHub()).url);
  expect(await client.try('GET', '/nowhere')).toMatchObject({
    status: 404,
    body: { message: 'There is no GET /api/v1/nowhere.' },
  });
  expect(await client.try('POST', '/kitchen/%E0%A4%A')).toMatchObject({
    status: 400,
    body: { message: expect.any(String) },
  });
});
