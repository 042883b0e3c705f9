import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { PHONE_MAX_LENGTH, PHONE_PATTERN } from '#shared/phone.ts';
import { added, done, endpoint, nothing } from './endpoint.ts';
import { blankable, instant, LIMITS, money, optionalText, paging, requiredText, text } from './fields.ts';
import { snakeCased } from './snake-cased.ts';

export const GENDERS = ['female', 'male', 'other'] as const;
export const CUSTOMERS_PER_PAGE = 10;

const customerShape = {
  /** The phone again, under the name that orders use. */
  customerId: z.string(),
  phone: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  gender: z.enum(GENDERS).nullable(),
  birthDate: z.string().nullable(),
  createdAt: instant,
  updatedAt: instant,
};

export const customer = snakeCased(customerShape);

export type Customer = z.output<typeof customer>;

const listedCustomer = snakeCased({
  ...customerShape,
  /** Business days with an order that was not cancelled, so a second round is not a second visit. */
  visits: z.number(),
  lastVisitDay: z.string().nullable(),
  /** Invoices less credit notes, tax included. One entry for each currency they have paid in. */
  spend: z.array(z.object({ currency: z.string(), total: money })),
});

export type ListedCustomer = z.output<typeof listedCustomer>;

const NO_PHONE = "Please Provide Customer's Phone!";
const BAD_PHONE = 'Please provide valid phone no.!';

export const customerPhone = z
  .string(NO_PHONE)
  .trim()
  .min(1, NO_PHONE)
  .max(PHONE_MAX_LENGTH, { error: BAD_PHONE, abort: true })
  .regex(PHONE_PATTERN, BAD_PHONE);

const details = {
  name: requiredText('A name', LIMITS.title, "Please Provide Customer's Name!"),
  email: blankable(text('An e-mail address', LIMITS.title).check(z.email('Please Provide Valid Email!'))),
  birthDate: blankable(z.iso.date('A birth date must be a date, as 1990-04-03.')),
  gender: z
    .enum([...GENDERS, ''])
    .nullable()
    .transform((gender) => gender || null)
    .optional(),
};

export const customersApi = {
  list: endpoint({
    method: 'GET',
    path: '/customers',
    summary: 'A page of customers, newest first. The filter looks in name, phone and e-mail',
    access: SCREEN_SCOPES.customers,
    input: z.object({
      ...paging(CUSTOMERS_PER_PAGE),
      filter: optionalText('A search', LIMITS.title),
    }),
    reply: z.object({
      customers: z.array(listedCustomer),
      currentPage: z.number(),
      totalPages: z.number(),
      totalCustomers: z.number(),
    }),
  }),
  find: endpoint({
    method: 'GET',
    path: '/customers/:phone',
    summary: 'The customer with this phone, however it is punctuated',
    access: [...SCREEN_SCOPES.customers, ...SCREEN_SCOPES.till, ...SCREEN_SCOPES.editReservations],
    input: nothing,
    reply: customer,
  }),
  add: endpoint({
    method: 'POST',
    path: '/customers/add',
    summary: 'Add a customer',
    access: [...SCREEN_SCOPES.editCustomers, ...SCREEN_SCOPES.till],
    input: z.object({ phone: customerPhone, ...details }),
    reply: added,
  }),
  update: endpoint({
    method: 'POST',
    path: '/customers/:phone/update',
    summary: "Change a customer's details. The phone stays",
    access: SCREEN_SCOPES.editCustomers,
    input: z.object(details),
    reply: done,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: '/customers/:phone/delete',
    summary: "Erase a customer's personal details. Their invoices stay",
    access: SCREEN_SCOPES.editCustomers,
    input: nothing,
    reply: done,
  }),
};
