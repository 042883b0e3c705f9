import type { Reader } from '#core/db/reader.ts';
import type { Tax } from '#shared/money/pricing.ts';
import { readStore } from '../settings/store.ts';

export const NO_PAYMENT_TYPE = 'No payment type';

export function taxName({ title, rate, type }: Omit<Tax, 'id'>): string {
  return `${title} (${rate}%, ${type})`;
}

/** As they are called now, as in Reports. Archived ones too. */
export async function paymentTypeNames(db: Reader): Promise<(id: string | null) => string> {
  const types = await db.selectFrom('paymentTypes').select(['id', 'title']).execute();
  return (wanted) => types.find(({ id }) => id === wanted)?.title ?? NO_PAYMENT_TYPE;
}

/** Writes an instant on the store's clock as 2025-01-31 18:05:00, which a spreadsheet reads in any locale. */
export async function storeTimes(db: Reader): Promise<(instant: number) => string> {
  const { timeZone } = await readStore(db);
  const format = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  return (instant) => format.format(instant);
}
