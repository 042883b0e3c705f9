import type { Reader } from '#core/db/reader.ts';
import type { CustomerRow } from '#core/db/tables.ts';
import { phoneKey } from '#shared/phone.ts';

export function findCustomerByPhone(db: Reader, phone: string): Promise<CustomerRow | undefined> {
  return db
    .selectFrom('customers')
    .selectAll()
    .where('phoneKey', '=', phoneKey(phone))
    .where('archivedAt', 'is', null)
    .executeTakeFirst();
}

/** The customer that a sale or booking refers to, unless there was none or they have been erased. */
export async function customerBehind(
  db: Reader,
  { customerId }: { customerId: string | null },
): Promise<CustomerRow | null> {
  const customer = customerId === null ? undefined : await db.find('customers', customerId);
  return customer?.archivedAt === null ? customer : null;
}
