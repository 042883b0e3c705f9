import type { Reader } from '#core/db/reader.ts';
import type { CustomerRow } from '#core/db/tables.ts';
import { newCustomer } from '#restaurant/customers/edit-customer.ts';
import { searchText } from '#restaurant/customers/search-text.ts';
import { CUSTOMER_COLUMNS } from '#shared/api/imports.ts';
import { phoneKey } from '#shared/phone.ts';
import { changesTo, isEmpty, Plan } from '../plan.ts';
import type { Guest } from './guest.ts';

const PHONES_AT_ONCE = 500;
const DETAILS = ['name', 'email', 'birthDate', 'gender'] as const;

async function customersAmong(db: Reader, guests: readonly Guest[]): Promise<Map<string, CustomerRow>> {
  const known = new Map<string, CustomerRow>();
  for (let from = 0; from < guests.length; from += PHONES_AT_ONCE) {
    const keys = guests.slice(from, from + PHONES_AT_ONCE).map(({ phone }) => phoneKey(phone));
    const customers = await db
      .selectFrom('customers')
      .selectAll()
      .where('phoneKey', 'in', keys)
      .where('archivedAt', 'is', null)
      .execute();
    for (const customer of customers) known.set(customer.phoneKey, customer);
  }
  return known;
}

/** A customer is known by their phone, however it is punctuated. */
export async function planCustomers(db: Reader, guests: readonly Guest[]): Promise<Plan> {
  const plan = new Plan();
  const known = await customersAmong(db, guests);
  for (const { row, phone, ...details } of guests) {
    const customer = known.get(phoneKey(phone));
    if (!customer) {
      plan.add('customers', newCustomer({ phone, ...details }, db.now));
      plan.tell(row, details.name, 'create', [phone, details.email, details.birthDate]);
      plan.counts.create += 1;
      continue;
    }
    const changes = changesTo(customer, details);
    const action = isEmpty(changes) ? 'unchanged' : 'update';
    if (action === 'update')
      plan.edit('customers', customer.id, {
        ...changes,
        search: searchText({ ...customer, ...changes }),
        updatedAt: db.now,
      });
    const told = DETAILS.filter((field) => field in changes).map(
      (field) => `${CUSTOMER_COLUMNS[field]}: ${customer[field] ?? 'none'} → ${changes[field]}`,
    );
    plan.tell(row, details.name, action, [phone, ...told]);
    plan.counts[action] += 1;
  }
  return plan;
}
