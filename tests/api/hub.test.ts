import { expect, test } from 'vitest';
import { Client } from '#tests/support/client.ts';
import { signUp, STORE_NAME } from '#tests/support/owner.ts';
import { startHub } from '#tests/support/restaurant.ts';

test('a hub has its identity before it has a restaurant, and keeps it through sign-up and a restart', async () => {
  const hub = await startHub();
  const { id, authority, ...rest } = await new Client(hub.url).get('/hub');
  expect(id).toMatch(/^[\da-f]{32}$/);
  expect(rest).toMatchObject({ name: 'Servery', httpsPort: null });

  await signUp(hub.url);
  await hub.restart();
  expect(await new Client(hub.url).get('/hub')).toMatchObject({ id, authority, name: STORE_NAME });
});
