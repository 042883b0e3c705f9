import { setImmediate as yieldToOrders } from 'node:timers/promises';
import type { Reader } from '#core/db/reader.ts';
import type { BusinessDay } from '#shared/time/business-day.ts';
import type { DayRange } from '#shared/time/period.ts';
import { firstDayIn, type DatedTable } from '../reports/first-day.ts';

// A long period is walked by index, from one day to the next, and never more than one day's ids are held.

const ROWS_AT_ONCE = 50;

export const EVERY_DAY: DayRange = { from: '0001-01-01', to: '9999-12-31' };

/** Only the days on which these tables have rows. */
export async function* daysIn(
  db: Reader,
  tables: readonly DatedTable[],
  range: DayRange,
): AsyncGenerator<BusinessDay> {
  let day = await firstDayIn(db, tables, range);
  while (day) {
    yield day;
    day = await firstDayIn(db, tables, { from: day, to: range.to }, true);
  }
}

const MADE_AT = {
  invoices: 'issuedAt',
  creditNotes: 'issuedAt',
  payments: 'takenAt',
  audit: 'doneAt',
} as const;

/** A day's ids, earliest first, a few at a time and with orders served between. */
export async function* idsOn(
  db: Reader,
  table: keyof typeof MADE_AT,
  day: BusinessDay,
): AsyncGenerator<string[]> {
  const rows = await db
    .selectFrom(table)
    .select('id')
    .where('businessDay', '=', day)
    .orderBy(MADE_AT[table])
    .orderBy('id')
    .execute();
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
    await yieldToOrders();
    yield rows.slice(from, from + ROWS_AT_ONCE).map(({ id }) => id);
  }
}
