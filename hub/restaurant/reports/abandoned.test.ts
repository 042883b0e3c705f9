import { once } from 'node:events';
import { get } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openRestaurant } from '#tests/support/restaurant.ts';
import { RollUps } from './roll-ups.ts';

test('a report that was given up on while it waited its turn is not worked out', async () => {
  const { hub, owner } = await openRestaurant();
  await owner.get('/reports?type=today');
  const write = hub.database.write.bind(hub.database);
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  vi.spyOn(hub.database, 'write').mockImplementationOnce((...call) => held.then(() => write(...call)));
  const tally = vi.spyOn(RollUps.prototype, 'tally');
  onTestFinished(() => tally.mockRestore());

  const first = owner.get('/reports?type=today');
  await expect.poll(() => tally.mock.calls).toHaveLength(1);
  const connected = once(hub.app.server, 'connection');
  const second = get(`${hub.url}/api/v1/reports?type=today`, {
    headers: { cookie: owner.cookie },
    agent: false,
  });
  const [socket] = await connected;
  await expect.poll(() => tally.mock.calls).toHaveLength(2);
  second.on('error', () => undefined).destroy();
  await expect.poll(() => socket.destroyed).toBe(true);
  release();

  expect((await first).ordersCount).toBe(0);
  await expect(tally.mock.results[1]?.value).rejects.toThrow('Nobody is waiting');
});
