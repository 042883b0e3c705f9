import { startNewSeries } from '#core/db/fresh-start.ts';
import type { Writer } from '#core/db/writer.ts';
import { forgetSales } from '../inventory/forget-sales.ts';
import { seatedParties } from '../tables/free-table.ts';

const SALES = [
  'orders',
  'orderItems',
  'portionsSold',
  'shares',
  'billLines',
  'payments',
  'invoices',
  'creditNotes',
  'writeOffs',
  'offlineSales',
  'shifts',
  'cashMoves',
  'shiftEntries',
] as const;
const ANY_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/** Tokens and invoice numbers are counted from the rows, so with none left both start at 1. */
export async function clearPracticeSales(db: Writer): Promise<void> {
  const cleared = new Set<string>();
  for (const table of SALES) {
    for (const { id } of await db.selectFrom(table).select('id').execute()) {
      await db.delete(table, id);
      cleared.add(id);
    }
  }
  for (const { id, subjectId } of await db.selectFrom('printJobs').select(['id', 'subjectId']).execute()) {
    if (cleared.has(subjectId)) await db.delete('printJobs', id);
  }
  // A till that retried would else be told that the kitchen has an order which is gone.
  for (const { id, body } of await db.selectFrom('replies').select(['id', 'body']).execute()) {
    if (body.match(ANY_ID)?.some((named) => cleared.has(named))) await db.delete('replies', id);
  }
  for (const { id } of await seatedParties(db)) {
    await db.delete('reservations', id);
    cleared.add(id);
  }
  for (const { id, subjectId } of await db.selectFrom('deliveries').select(['id', 'subjectId']).execute()) {
    if (subjectId && cleared.has(subjectId)) await db.delete('deliveries', id);
  }
  await forgetSales(db);
  await db.updateTenant({ lastLostToken: null });
  // Once linked or restored, another copy may keep the practice invoices, and so their numbers.
  if ((await db.tenant()).epoch > 0) await startNewSeries(db);
}
