import type { Reader } from '#core/db/reader.ts';
import { CUSTOMER_COLUMNS } from '#shared/api/imports.ts';
import { visitsAndSpend } from '../customers/visits-and-spend.ts';
import { readStore } from '../settings/store.ts';
import type { CsvRow, CsvTable } from './csv.ts';

const CUSTOMERS_AT_ONCE = 50;

// A name is kept whole.
const { lastName: _lastName, ...customerColumns } = CUSTOMER_COLUMNS;
export { customerColumns };

const COLUMNS = {
  ...customerColumns,
  visits: 'Visits',
  lastVisitDay: 'Last visit',
  spend: 'Spend',
  currency: 'Currency',
  otherSpend: 'Spend in other currencies',
};

type Column = keyof typeof COLUMNS;

async function* partsOf(db: Reader): AsyncGenerator<CsvRow<Column>[]> {
  const { currency } = await readStore(db);
  const oldestFirst = db
    .selectFrom('customers')
    .select(['id', 'createdAt', 'name', 'phone', 'email', 'birthDate', 'gender'])
    .where('archivedAt', 'is', null)
    .orderBy('createdAt')
    .orderBy('id')
    .limit(CUSTOMERS_AT_ONCE);
  let next = oldestFirst;
  for (;;) {
    const customers = await next.execute();
    const last = customers.at(-1);
    if (!last) return;
    const ids = customers.map(({ id }) => id);
    const customOf = await visitsAndSpend(db, ids);
    yield customers.map((customer) => {
      const { spend, ...visits } = customOf(customer.id);
      const others = spend.filter((each) => each.currency !== currency);
      return {
        ...customer,
        ...visits,
        currency,
        spend: spend.find((each) => each.currency === currency)?.total ?? 0,
        otherSpend: others.map((each) => `${each.currency} ${each.total}`).join(', '),
      };
    });
    next = oldestFirst.where((eb) =>
      eb(eb.refTuple('createdAt', 'id'), '>', eb.tuple(last.createdAt, last.id)),
    );
  }
}

/** An import reads the first columns, and passes over the rest. */
export function customersTable(db: Reader): CsvTable<Column> {
  return { columns: COLUMNS, parts: partsOf(db) };
}
