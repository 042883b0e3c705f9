import type { SelectQueryBuilder } from 'kysely';
import type { Reader } from '#core/db/reader.ts';
import type { Readable } from '#core/db/tables.ts';
import type { Received } from '#shared/api/endpoint.ts';
import type { Invoice, invoicesApi } from '#shared/api/invoices.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { daysOf } from '#shared/time/period.ts';
import { readStore } from '../settings/store.ts';
import { invoiceViews } from './invoice-views.ts';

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

export async function listInvoices(
  db: Reader,
  { page, perPage, ...period }: Received<typeof invoicesApi.list>,
): Promise<Invoice[]> {
  const { from, to } = daysOf(period, businessDayOf(db.now, await readStore(db)));
  const inPeriod = newestFirst(db).where('businessDay', '>=', from).where('businessDay', '<=', to);
  return invoiceViews(db, await idsOf(inPeriod.limit(perPage).offset((page - 1) * perPage)));
}
