import type { Reader } from '#core/db/reader.ts';
import type { CustomerRow } from '#core/db/tables.ts';
import type { Customer, customersApi, ListedCustomer } from '#shared/api/customers.ts';
import type { Received, ReplyOf } from '#shared/api/endpoint.ts';
import { countCustomers } from './count-customers.ts';
import { customerMatches } from './search-text.ts';
import { visitsAndSpend } from './visits-and-spend.ts';

type Asked = Received<typeof customersApi.list>;

export function customerView(customer: CustomerRow): Customer {
  return { ...customer, customerId: customer.phone };
}

async function findPage(
  db: Reader,
  { page, perPage, filter }: Asked,
): Promise<{ ids: string[]; total: number }> {
  const everyone = db.selectFrom('customers').where('archivedAt', 'is', null);
  const found = filter ? everyone.where(customerMatches(filter)) : everyone;
  const skipped = (page - 1) * perPage;
  const rows = await found
    .select(['id', 'createdAt'])
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .limit(perPage)
    .offset(skipped)
    .execute();
  const ids = rows.map((row) => row.id);
  if (!filter) return { ids, total: await countCustomers(db) };

  const last = rows.at(-1);
  const isLastPage = rows.length < perPage && (last || page === 1);
  if (isLastPage) return { ids, total: skipped + rows.length };
  // Counting goes on from where the page stopped, so no customer is looked at twice.
  const rest = last
    ? found.where((eb) => eb(eb.refTuple('createdAt', 'id'), '<', eb.tuple(last.createdAt, last.id)))
    : found;
  const { count } = await rest
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return { ids, total: last ? skipped + rows.length + count : count };
}

async function listed(db: Reader, ids: readonly string[]): Promise<ListedCustomer[]> {
  if (ids.length === 0) return [];
  const customOf = await visitsAndSpend(db, ids);
  const customers = await db
    .selectFrom('customers')
    .selectAll()
    .where('id', 'in', ids)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return customers.map((customer) => ({ ...customerView(customer), ...customOf(customer.id) }));
}

export async function listCustomers(db: Reader, asked: Asked): Promise<ReplyOf<typeof customersApi.list>> {
  const { ids, total } = await findPage(db, asked);
  return {
    customers: await listed(db, ids),
    currentPage: asked.page,
    totalPages: Math.ceil(total / asked.perPage),
    totalCustomers: total,
  };
}
