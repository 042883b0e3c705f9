import type { Reader } from '#core/db/reader.ts';
import type { CustomerRow } from '#core/db/tables.ts';
import { newId, type Writer } from '#core/db/writer.ts';
import type { customersApi } from '#shared/api/customers.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import { phoneKey } from '#shared/phone.ts';
import { Refusal } from '#shared/refusal.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { deleteEnquiriesFrom } from '../enquiries/enquiries.ts';
import { readStore } from '../settings/store.ts';
import { customerWithPhone, findCustomerByPhone } from './find-customer.ts';
import { searchText } from './search-text.ts';

export const ERASED = {
  phone: '',
  phoneKey: '',
  name: '',
  email: null,
  gender: null,
  birthDate: null,
  search: '',
};

/** Birthdays follow the calendar, wherever the business day starts. */
export async function calendarDay(db: Reader): Promise<string> {
  return businessDayOf(db.now, { timeZone: (await readStore(db)).timeZone, dayStartsAt: '00:00' });
}

async function checkBirthDate(db: Reader, birthDate: string | null | undefined): Promise<void> {
  if (birthDate && birthDate > (await calendarDay(db)))
    throw new Refusal(400, 'A birth date cannot be in the future.');
}

type NewCustomer = Received<typeof customersApi.add>;

export function newCustomer(
  { phone, name, email = null, gender = null, birthDate = null }: NewCustomer,
  now: number,
): CustomerRow {
  return {
    id: newId(),
    phone,
    phoneKey: phoneKey(phone),
    name,
    email,
    gender,
    birthDate,
    search: searchText({ name, phone, email }),
    createdAt: now,
    updatedAt: now,
    archivedAt: null,
    mergedInto: null,
  };
}

export async function addCustomer(db: Writer, asked: NewCustomer): Promise<CustomerRow> {
  await checkBirthDate(db, asked.birthDate);
  if (await findCustomerByPhone(db, asked.phone))
    throw new Refusal(409, `There is already a customer with the phone ${asked.phone}.`);
  const customer = newCustomer(asked, db.now);
  await db.insert('customers', customer);
  return customer;
}

export async function updateCustomer(db: Writer, asked: Received<typeof customersApi.update>): Promise<Done> {
  const customer = await customerWithPhone(db, asked.phone);
  const { name, gender, birthDate, email = customer.email } = asked;
  await checkBirthDate(db, birthDate);
  const search = searchText({ name, phone: customer.phone, email });
  if (await db.update('customers', customer.id, { name, email, gender, birthDate, search }))
    await db.update('customers', customer.id, { updatedAt: db.now });
  return { message: 'Customer updated.' };
}

/** The row stays for the orders and invoices that refer to it, with nothing left that tells who it was. */
export async function eraseCustomer(db: Writer, phone: string): Promise<Done> {
  const { id } = await customerWithPhone(db, phone);
  await db.update('customers', id, { ...ERASED, updatedAt: db.now, archivedAt: db.now });
  for (const booking of await db.findAll('reservations', { customerId: id }, 'startsAt'))
    if (booking.madeOnline) await db.update('reservations', booking.id, { bookedAs: null, notes: null });
  await deleteEnquiriesFrom(db, phone);
  return { message: 'Customer deleted.' };
}
