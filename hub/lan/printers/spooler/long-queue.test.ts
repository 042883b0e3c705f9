import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { plugIn } from '#tests/support/printing.ts';
import { openCafe } from '#tests/support/restaurant.ts';

const TICKETS = 120;

/** Counts the print jobs that SQLite looks at, whether or not a query then answers with them. */
function countJobsLookedAt() {
  const counter = { jobs: 0 };
  const counting = new WeakSet<Sqlite.Database>();
  const prepare = Reflect.get(Sqlite.prototype, 'prepare');
  const spy = vi.spyOn(Sqlite.prototype, 'prepare').mockImplementation(function (this: Sqlite.Database, sql) {
    if (!counting.has(this)) counting.add(this.function('look_at', (_id) => ++counter.jobs));
    const watched = '$1 (select * from print_jobs where look_at(id)) as print_jobs';
    return prepare.call(this, sql.replace(/^(select .* from) "print_jobs"/, watched));
  });
  onTestFinished(() => spy.mockRestore());
  return counter;
}

test('a ticket costs no more to print for having a long queue behind it', async () => {
  const lookedAt = countJobsLookedAt();
  const { hub, owner, fries } = await openCafe({}, { printerPace: { retryMs: 600_000 } });
  const kitchen = await plugIn(owner, { role: 'kitchen' });
  await kitchen.switchOff();
  for (let order = 0; order < TICKETS; order++) await owner.send([fries]);
  await kitchen.switchOn();

  lookedAt.jobs = 0;
  await hub.restart();
  await expect.poll(() => kitchen.sheets.length).toBe(TICKETS);

  expect(lookedAt.jobs).toBeGreaterThanOrEqual(TICKETS);
  expect(lookedAt.jobs).toBeLessThan(10 * TICKETS);
});
