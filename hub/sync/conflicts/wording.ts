import type { Reader } from '#core/db/reader.ts';
import type { LoggedTable, OrderRow, ReservationRow } from '#core/db/tables.ts';
import { VERSION } from '#core/package-root.ts';
import { invoiceNo } from '#restaurant/bills/numbering.ts';
import { readStore } from '#restaurant/settings/store.ts';
import { cleanText } from '#shared/api/fields.ts';
import { formatMoney, fromMenuPrice } from '#shared/money/money.ts';
import { printedTime } from '#shared/paper/printed-time.ts';
import { WEEKDAYS } from '#shared/time/opening-hours.ts';
import type { LostEdit } from '#sync/merge/latest-wins.ts';
import type { Held } from '#sync/merge/worktop.ts';
import type { Transaction } from '#sync/protocol.ts';
import { isSynced, ROW_SCHEMAS } from '#sync/records/row-schemas.ts';
import type { Finding } from './raise.ts';

/** Stands for a customer's name, which is looked up when the conflict is shown. */
export const CUSTOMER = '{customer}';

/** The records whose edits a manager would want to hear of. */
const NOUNS: Partial<Record<LoggedTable, string>> = {
  store: "the store's details",
  printSettings: 'the print settings',
  users: 'the user',
  paymentTypes: 'the payment type',
  taxes: 'the tax',
  diningTables: 'the table',
  categories: 'the category',
  menuItems: 'the menu item',
  menuOptions: 'the variant or add-on',
  addonGroups: 'the add-on group',
  supplies: 'a dish that is running out',
  houseRules: 'a setting under Full Service',
  stations: 'the station',
  stationRoutes: 'a category or menu item',
  website: 'the website',
  legalPages: 'a legal page',
  diningAreas: 'the dining area',
  testimonials: 'the testimonial of',
  stocks: 'the stock',
  enquiries: 'a class enquiry',
  webhooks: 'a webhook',
  webhookSecrets: 'the webhooks',
  customers: `the customer ${CUSTOMER}`,
  reservations: `the reservation for ${CUSTOMER}`,
  bookingSettings: 'online booking',
};

const FIELD_NAMES: Record<string, string> = {
  categoryId: 'category',
  stationId: 'station',
  taxIds: 'tax',
  takeawayTaxIds: 'takeaway tax',
  deliveryTaxIds: 'delivery tax',
  allergens: 'list of allergens',
  addonIds: 'list of add-ons',
  min: 'minimum',
  max: 'maximum',
  image: 'photo',
  rateThousandths: 'rate',
  passwordHash: 'password',
  pin: 'PIN',
  startsAt: 'time',
  tableIds: 'table',
  peopleCount: 'number of people',
  isPublished: 'publishing',
  linksToClasses: 'link to classes',
  lowMl: 'low mark',
  enabled: 'switch',
  closedDates: 'list of closed dates',
  stayMinutes: 'length of a stay',
  stepMinutes: 'step between times',
  noticeMinutes: 'least notice',
  daysAhead: 'number of days ahead',
  ...Object.fromEntries(
    WEEKDAYS.map((day) => [day, `${day.charAt(0).toUpperCase()}${day.slice(1)} schedule`]),
  ),
  url: 'address',
};

/** Bookkeeping, which nobody typed. */
const UNSEEN = [
  'updatedAt',
  'search',
  'position',
  'seatedAt',
  'answeredAt',
  'endsAt',
  'archivedAt',
  'mergedInto',
  'customerId',
];

const nameOfField = (field: string): string =>
  FIELD_NAMES[field] ?? field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

const here = (isCloud: boolean): string => (isCloud ? 'The cloud' : 'The hub');
const there = (isCloud: boolean): string => (isCloud ? 'the hub' : 'the cloud');

function subjectOf({
  tableName,
  rowId,
  now,
  before,
}: Held): Pick<Finding, 'customerId'> & { subject: string } {
  const row = now ?? before ?? {};
  const subject = NOUNS[tableName] ?? 'a record';
  if (tableName === 'customers') return { subject, customerId: rowId };
  if (tableName === 'reservations')
    return typeof row.customerId === 'string'
      ? { subject, customerId: row.customerId }
      : { subject: 'a reservation' };
  const title = row.name ?? row.title;
  return { subject: typeof title === 'string' ? `${subject} “${title}”` : subject };
}

/** Only what is safe to keep in a message: no guest's details, and no secret. */
async function shown(db: Reader, field: string, value: unknown): Promise<string | undefined> {
  if (field === 'title' || field === 'storeName') return `“${String(value)}”`;
  const price = field === 'price' ? ROW_SCHEMAS.menuItems.shape.price.parse(value) : undefined;
  if (price === undefined) return undefined;
  const { currency } = await readStore(db);
  return formatMoney(fromMenuPrice(price, currency), currency);
}

export async function editedTwice(
  db: Reader,
  { change, kept, fields }: LostEdit,
  held: Held,
): Promise<Finding[]> {
  const noticed = NOUNS[change.tableName] ? fields.filter((field) => !UNSEEN.includes(field)) : [];
  const { subject, customerId } = subjectOf(held);
  const finding = (about: string[], message: string): Finding => ({
    kind: 'editedTwice',
    about: [change.rowId, ...about],
    customerId,
    message,
  });
  if (noticed.length === 0) return [];
  if (!kept) return [finding([], `One end changed ${subject} while the other deleted it. It stays deleted.`)];

  const findings = [];
  for (const field of noticed) {
    const [stands, dropped] = [
      await shown(db, field, kept[field]),
      await shown(db, field, change.fields[field]),
    ];
    const outcome = stands
      ? `The later change stands: ${stands}, not ${dropped}.`
      : 'The later change stands.';
    const message = `The ${nameOfField(field)} of ${subject} was changed both at the hub and in the cloud. ${outcome}`;
    findings.push(finding([field, change.from.stamp], message));
  }
  return findings;
}

export function addedTwice(kept: Held, twinId: string): Finding {
  const { subject, customerId } = subjectOf(kept);
  const password = kept.tableName === 'users' ? ' and password' : '';
  const message = `Both the hub and the cloud added ${subject}. The two are now one, with the later details${password}.`;
  return { kind: 'addedTwice', about: [twinId], customerId, message };
}

export async function bookedTwice(
  db: Reader,
  tableId: string,
  parties: readonly ReservationRow[],
): Promise<Finding> {
  const table = await db.find('diningTables', tableId);
  const time = printedTime(
    Math.max(...parties.map(({ startsAt }) => startsAt)),
    (await readStore(db)).timeZone,
  );
  const codes = parties.map(({ uniqueCode }) => uniqueCode).toSorted();
  return {
    kind: 'bookedTwice',
    about: parties.map(({ id }) => id),
    message: `Table ${table?.title ?? ''} is booked twice for ${time}: ${codes.join(' and ')}. Both bookings are kept. Move one of them.`,
  };
}

export async function paidTwice(db: Reader, order: OrderRow, billId: string): Promise<Finding> {
  const billIds = [billId, ...(order.billId ? [order.billId] : [])];
  const numbers = (await db.findEach('invoices', billIds)).map(invoiceNo).toSorted().join(' and ');
  const token = `Token ${order.tokenLabel} of ${order.businessDay}`;
  const what = order.billId ? `${token} was paid twice` : `${token} was paid, but is ${order.status} here`;
  return {
    kind: 'paidTwice',
    about: [order.id, ...billIds],
    message: `${what}, after a hub was replaced or restored. Every payment is kept${numbers && ` (${numbers})`}. The guest may be owed a refund.`,
  };
}

export function paidInPart(order: OrderRow, billId: string): Finding {
  return {
    kind: 'paidTwice',
    about: [order.id, billId],
    message: `Part of token ${order.tokenLabel} of ${order.businessDay} was paid on a hub that has since been replaced or restored, and its bill here does not allow for that. Every payment is kept. The guest may be owed a refund.`,
  };
}

export function twoHubs(origins: readonly string[]): Finding {
  const message =
    'Two computers are using the same hub link, as when a backup is restored while the first hub still runs. The sales of both are kept, but their tokens may repeat. Switch one of them off.';
  return { kind: 'twoHubs', about: origins, message };
}

export const rejection = (setAsideId: string): Pick<Finding, 'kind' | 'about'> => ({
  kind: 'rejected',
  about: [setAsideId],
});

export function rejected(
  setAsideId: string,
  { changes }: Transaction,
  reason: string,
  isCloud: boolean,
): Finding {
  const { table = '', fields = {} } = changes[0] ?? {};
  const token = typeof fields.tokenLabel === 'string' && `the order with token ${fields.tokenLabel}`;
  const title =
    typeof fields.title === 'string' &&
    isSynced(table) &&
    NOUNS[table] &&
    `${NOUNS[table]} “${fields.title}”`;
  const what = cleanText((token || title || `a change to ${nameOfField(table)}`).slice(0, 300));
  return {
    ...rejection(setAsideId),
    message: `${here(isCloud)} could not take in ${what} from ${there(isCloud)} (${reason}). It is kept, and will be tried again. Everything else goes on.`,
  };
}

export function notKnownYet(isCloud: boolean): Finding {
  return {
    kind: 'rejected',
    about: [here(isCloud), VERSION],
    message: `${here(isCloud)} runs Servery ${VERSION}, and ${there(isCloud)} a later release. What it does not know is kept until it is upgraded. Everything else goes on.`,
  };
}
