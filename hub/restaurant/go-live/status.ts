import type { Reader } from '#core/db/reader.ts';
import type { GoLiveStatus, PracticeSales, SampleCounts } from '#shared/api/go-live.ts';
import { minor, toMajor } from '#shared/money/money.ts';
import { listed } from '../listed.ts';
import { readStore } from '../settings/store.ts';

export function ordersSoFar(db: Reader): Promise<Pick<PracticeSales, 'orders' | 'firstDay' | 'lastDay'>> {
  return db
    .selectFrom('orders')
    .where('splitFrom', 'is', null)
    .select(({ fn }) => [
      fn.countAll<number>().as('orders'),
      fn.min<string | null>('businessDay').as('firstDay'),
      fn.max<string | null>('businessDay').as('lastDay'),
    ])
    .executeTakeFirstOrThrow();
}

async function salesSoFar(db: Reader): Promise<PracticeSales> {
  const invoiced = await db
    .selectFrom('invoices')
    .select(({ fn }) => ['currency', fn.countAll<number>().as('count'), fn.sum<number>('total').as('total')])
    .groupBy('currency')
    .orderBy('currency')
    .execute();
  return {
    ...(await ordersSoFar(db)),
    invoices: invoiced.reduce((all, { count }) => all + count, 0),
    totals: invoiced.map(({ currency, total }) => ({ currency, total: toMajor(minor(total), currency) })),
  };
}

async function countSample(db: Reader): Promise<SampleCounts> {
  const count = async (table: keyof SampleCounts): Promise<number> =>
    (await listed(db, table)).filter(({ sample }) => sample).length;
  return {
    menuItems: await count('menuItems'),
    categories: await count('categories'),
    taxes: await count('taxes'),
    diningTables: await count('diningTables'),
    diningAreas: await count('diningAreas'),
    testimonials: await count('testimonials'),
  };
}

export async function goLiveStatus(db: Reader, canBackUp: boolean): Promise<GoLiveStatus> {
  const { wentLiveAt, goLiveBackup: backup } = await readStore(db);
  if (wentLiveAt !== null) return { state: 'live', wentLiveAt, backup };
  return { state: 'practising', canBackUp, sales: await salesSoFar(db), sample: await countSample(db) };
}
