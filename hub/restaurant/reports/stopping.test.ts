import { expect, test } from 'vitest';
import { openCafe } from '#tests/support/restaurant.ts';

const DAYS = 8;

test('a hub that is told to stop leaves the rest of a roll-up for its next start', async () => {
  const { hub, owner, fries, inDatabase } = await openCafe({ timeZone: 'UTC' });
  const rollUps = () => inDatabase((db) => db.selectFrom('rollUps').select('id').execute());
  for (let day = 1; day <= DAYS; day++) {
    hub.setTime(`2026-03-0${day}T12:00:00Z`);
    await owner.send([fries]);
  }
  await hub.chores.runAll();

  let kept = 0;
  const { chores } = hub;
  hub.database.onCommit(({ writes }) => {
    if (!writes.some(({ tableName, kind }) => tableName === 'rollUps' && kind === 'insert')) return;
    kept++;
    void chores.stop();
  });
  hub.setTime('2026-03-20T12:00:00Z');
  // Every day is then to be tallied again.
  await owner.post('/settings/store-setting', { dayStartsAt: '05:00' });
  await chores.runAll();
  expect(kept).toBe(1);

  await hub.restart();
  await hub.chores.runAll();
  expect(await rollUps()).toHaveLength(DAYS);
});
