import type { Derived } from '#core/db/memory.ts';
import type { Reader } from '#core/db/reader.ts';
import { addDays, startOf, type StoreClock } from '#shared/time/business-day.ts';
import type { DayRange } from '#shared/time/period.ts';

async function countAddedBetween(db: Reader, from: number, until: number): Promise<number> {
  const { count } = await db
    .selectFrom('customers')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('archivedAt', 'is', null)
    .where('createdAt', '>=', from)
    .where('createdAt', '<', until)
    .executeTakeFirstOrThrow();
  return count;
}

const ON_FILE: Derived<number> = {
  from: ['customers'],
  read: (db) => countAddedBetween(db, 0, Number.MAX_SAFE_INTEGER),
};

export function countCustomers(db: Reader): Promise<number> {
  return db.recall(ON_FILE);
}

export function countNewCustomers(db: Reader, { from, to }: DayRange, clock: StoreClock): Promise<number> {
  return countAddedBetween(db, startOf(from, clock), startOf(addDays(to, 1), clock));
}
