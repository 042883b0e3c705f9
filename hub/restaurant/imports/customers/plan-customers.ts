import type { Reader } from '#core/db/reader.ts';
import type { CustomerRow } from '#core/db/tables.ts';
import { inSteps } from '#core/in-steps.ts';
import { newCustomer } from '#restaurant/customers/edit-customer.ts';
import { searchText } from '#restaurant/customers/search-text.ts';
import { CUSTOMER_COLUMNS } from '#shared/api/imports.ts';
import { phoneKey } from '#shared/phone.ts';
import { changesTo, isEmpty, Plan, type Action } from '../plan.ts';
import type { Guest } from './guest.ts';

const DETAILS = ['name', 'email', 'birthDate', 'gender'] as const;

async function customersAmong(db: Reader, guests: readonly Guest[]): Promise<Map<string, CustomerRow>> {
  const keys = guests.map(({ phone }) => phoneKey(phone));
  const customers = await db
    .selectFrom('customers')
    .selectAll()
    .where('phoneKey', 'in', keys)
    .where('archivedAt', 'is', null)
    .execute();
  return new Map(customers.map((customer) => [customer.phoneKey, customer]));
}

function planGuest(
  plan: Plan,
  { row, phone, ...details }: Guest,
  customer: CustomerRow | undefined,
  now: number,
): Action {
  if (!customer) {
    plan.add('customers', newCustomer({ phone, ...details }, now));
    plan.tell(row, details.name, 'create', [phone, details.email, details.birthDate]);
    return 'create';
  }
  const changes = changesTo(customer, details);
  const action = isEmpty(changes) ? 'unchanged' : 'update';
  if (action === 'update')
    plan.edit('customers', customer.id, {
      ...changes,
      search: searchText({ ...customer, ...changes }),
      updatedAt: now,
    });
  const told = DETAILS.filter((field) => field in changes).map(
    (field) => `${CUSTOMER_COLUMNS[field]}: ${customer[field] ?? 'none'} → ${changes[field]}`,
  );
  plan.tell(row, details.name, action, [phone, ...told]);
  return action;
}

/** A customer is known by their phone, however it is punctuated. */
export async function planCustomers(db: Reader, guests: readonly Guest[]): Promise<Plan> {
  const plan = new Plan(['customers']);
  for await (const step of inSteps(guests)) {
    const known = await customersAmong(db, step);
    for (const guest of step)
      plan.counts[planGuest(plan, guest, known.get(phoneKey(guest.phone)), db.now)] += 1;
  }
  return plan;
}
