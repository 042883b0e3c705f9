import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openShop, servery, start } from '../support/backups.ts';
import { scratchFolder } from '../support/engine.ts';
import { pair } from '../support/paired.ts';
import { hire } from '../support/pins.ts';

test('a restore brings back no PIN that was changed or removed since, and leaves the tills locked', async () => {
  const { data, hub, owner } = await openShop();
  const till = await pair(owner, 'pos');
  const asha = await hire(owner, { name: 'Asha Sample', pin: '4827' });
  const ben = await hire(owner, { name: 'Ben Sample', pin: '5931' });
  const unlock = async (who: object) => (await till.try('POST', '/till-lock/unlock', who)).status;
  await unlock(asha);
  const backup = join(scratchFolder(), 'monday.db');
  await servery('backup', '--data', data, '--to', backup);

  await owner.post(`/users/update-pin/${asha.username}`, { pin: '6152' });
  await owner.delete(`/users/delete-pin/${ben.username}`);
  await unlock({ ...asha, pin: '6152' });
  await hub.stop();
  expect(await servery('restore', '--data', data, '--from', backup, '--force')).toMatchObject({ status: 0 });
  await start(data, new URL(hub.url).port);

  expect(await till.try('GET', '/orders')).toMatchObject({ status: 403, body: { locked: true } });
  expect([await unlock(asha), await unlock(ben), await unlock({ ...asha, pin: '6152' })]).toEqual([
    400, 404, 200,
  ]);
});
