import type { Reader } from '#core/db/reader.ts';
import type { ListedCustomer } from '#shared/api/customers.ts';
import { groupBy } from '#shared/group-by.ts';
import { minor, toMajor } from '#shared/money/money.ts';

type Custom = Pick<ListedCustomer, 'visits' | 'lastVisitDay' | 'spend'>;

/** Reads only these customers' own orders and invoices, and answers a way to look each of them up. */
export async function visitsAndSpend(db: Reader, ids: readonly string[]): Promise<(id: string) => Custom> {
  const visits = await db
    .selectFrom('orders')
    .select(({ fn }) => [
      'customerId',
      fn.count<number>('businessDay').distinct().as('days'),
      fn.max('businessDay').as('lastDay'),
    ])
    .where('customerId', 'in', ids)
    .where('status', '!=', 'cancelled')
    .groupBy('customerId')
    .execute();
  const spend = await db
    .selectFrom('invoices')
    .select((eb) => [
      'customerId',
      'currency',
      eb.fn.sum<number>('total').as('invoiced'),
      eb.fn
        .sum<number | null>(
          eb
            .selectFrom('creditNotes')
            .select((notes) => notes.fn.sum('creditNotes.total').as('total'))
            .whereRef('creditNotes.billId', '=', 'invoices.id'),
        )
        .as('credited'),
    ])
    .where('customerId', 'in', ids)
    .groupBy(['customerId', 'currency'])
    .orderBy('currency')
    .execute();

  const visitsOf = new Map(visits.map((row) => [row.customerId, row]));
  const spendOf = groupBy(spend, (row) => row.customerId);
  return (id) => ({
    visits: visitsOf.get(id)?.days ?? 0,
    lastVisitDay: visitsOf.get(id)?.lastDay ?? null,
    spend: (spendOf.get(id) ?? []).map(({ currency, invoiced, credited }) => ({
      currency,
      total: toMajor(minor(invoiced - (credited ?? 0)), currency),
    })),
  });
}
