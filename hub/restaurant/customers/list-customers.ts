import { sql, type Expression, type SqlBool } from 'kysely';
import type { Reader } from '#core/db/reader.ts';
import type { CustomerRow } from '#core/db/tables.ts';
import type { Customer, customersApi } from '#shared/api/customers.ts';
import type { Received, ReplyOf } from '#shared/api/endpoint.ts';
import { PHONE_MAX_LENGTH, PHONE_PATTERN, phoneKey } from '#shared/phone.ts';
import { fold } from './search-text.ts';

export function customerView(customer: CustomerRow): Customer {
  return { ...customer, customerId: customer.phone };
}

/** `%`, `_` and `\` stand for themselves. */
function contains(column: 'search' | 'phoneKey', text: string): Expression<SqlBool> {
  return sql<SqlBool>`${sql.ref(column)} like ${`%${text.replace(/[%_\\]/g, '\\$&')}%`} escape '\\'`;
}

function matchesOf(filter: string): Expression<SqlBool>[] {
  const isPhone = filter.length <= PHONE_MAX_LENGTH && PHONE_PATTERN.test(filter);
  return [contains('search', fold(filter)), ...(isPhone ? [contains('phoneKey', phoneKey(filter))] : [])];
}

export async function listCustomers(
  db: Reader,
  { page, perPage, filter }: Received<typeof customersApi.list>,
): Promise<ReplyOf<typeof customersApi.list>> {
  const everyone = db.selectFrom('customers').where('archivedAt', 'is', null);
  const found = filter ? everyone.where((eb) => eb.or(matchesOf(filter))) : everyone;
  const { total } = await found
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const customers = await found
    .selectAll()
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .limit(perPage)
    .offset((page - 1) * perPage)
    .execute();
  return {
    customers: customers.map(customerView),
    currentPage: page,
    totalPages: Math.ceil(total / perPage),
    totalCustomers: total,
  };
}
