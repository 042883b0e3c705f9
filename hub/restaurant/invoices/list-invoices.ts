import type { SelectQueryBuilder } from 'kysely';
import type { Reader } from '#core/db/reader.ts';
import type { Readable } from '#core/db/tables.ts';
import type { Received } from '#shared/api/endpoint.ts';
import type { Invoice, invoicesApi } from '#shared/api/invoices.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { daysOf, type DayRange } from '#shared/time/period.ts';
import { readStore } from '../settings/store.ts';
import { invoiceViews } from './invoice-views.ts';

const PART = 50;
const INVOICES_PER_PAGE = 500;

/** Ids alone, which the indexes hold: the invoices that a page skips are never read. */
export function newestFirst(db: Reader): SelectQueryBuilder<Readable, 'invoices', { id: string }> {
  return db
    .selectFrom('invoices')
    .select('id')
    .orderBy('businessDay', 'desc')
    .orderBy('issuedAt', 'desc')
    .orderBy('id', 'desc');
}

export async function idsOf(query: { execute: () => Promise<{ id: string | null }[]> }): Promise<string[]> {
  return (await query.execute()).flatMap((row) => row.id ?? []);
}

/** Each part starts after the last invoice of the one before, so a sale made meanwhile repeats or hides none. */
async function* inParts(
  db: Reader,
  { from, to }: DayRange,
  skip: number,
  wanted: number,
): AsyncGenerator<Invoice[]> {
  const sinceFrom = newestFirst(db).where('businessDay', '>=', from);
  let next = sinceFrom.where('businessDay', '<=', to).offset(skip);
  for (let left = wanted; left > 0; left -= PART) {
    const invoices = await invoiceViews(db, await idsOf(next.limit(Math.min(PART, left))));
    const last = invoices.at(-1);
    if (!last) return;
    yield invoices;
    next = sinceFrom.where((eb) =>
      eb(
        eb.refTuple('businessDay', 'issuedAt', 'id'),
        '<',
        eb.tuple(last.businessDay, last.createdAt, last.invoiceId),
      ),
    );
  }
}

export async function listInvoices(
  db: Reader,
  { page, perPage, ...period }: Received<typeof invoicesApi.list>,
): Promise<AsyncIterable<Invoice[]>> {
  const range = daysOf(period, businessDayOf(db.now, await readStore(db)));
  if (page === undefined && perPage === undefined) return inParts(db, range, 0, Infinity);
  const size = perPage ?? INVOICES_PER_PAGE;
  return inParts(db, range, ((page ?? 1) - 1) * size, size);
}
