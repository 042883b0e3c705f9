import type { Reader } from '#core/db/reader.ts';
import type { CustomerRow } from '#core/db/tables.ts';
import { phoneKey } from '#shared/phone.ts';
import { Refusal } from '#shared/refusal.ts';

export function findCustomerByPhone(db: Reader, phone: string): Promise<CustomerRow | undefined> {
  return db
    .selectFrom('customers')
    .selectAll()
    .where('phoneKey', '=', phoneKey(phone))
    .where('archivedAt', 'is', null)
    .executeTakeFirst();
}

export async function customerWithPhone(db: Reader, phone: string): Promise<CustomerRow> {
  const customer = await findCustomerByPhone(db, phone);
  if (!customer) throw new Refusal(404, `There is no customer with the phone ${phone}.`);
  return customer;
}

/** The customer that a sale or booking refers to, unless there was none or they have been erased. */
export async function customerBehind(
  db: Reader,
  { customerId }: { customerId: string | null },
): Promise<CustomerRow | null> {
  const customer = customerId === null ? undefined : await db.find('customers', customerId);
  return customer?.archivedAt === null ? customer : null;
}
