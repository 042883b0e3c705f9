import type { Reader } from '#core/db/reader.ts';
import type { BusinessDay } from '#shared/time/business-day.ts';
import type { DayRange } from '#shared/time/period.ts';

/** Each has an index that starts with its business day. */
export type DatedTable = 'orders' | 'invoices' | 'creditNotes' | 'payments' | 'writeOffs' | 'audit';

/** The first day of a range on which any of these tables has a row. */
export async function firstDayIn(
  db: Reader,
  tables: readonly DatedTable[],
  { from, to }: DayRange,
  isAfter = false,
): Promise<BusinessDay | undefined> {
  const days: BusinessDay[] = [];
  for (const table of tables) {
    const first = await db
      .selectFrom(table)
      .select('businessDay')
      .where('businessDay', isAfter ? '>' : '>=', from)
      .where('businessDay', '<=', to)
      .orderBy('businessDay')
      .limit(1)
      .executeTakeFirst();
    if (first) days.push(first.businessDay);
  }
  return days.sort()[0];
}
