import type { Reader } from '#core/db/reader.ts';
import type { Received } from '#shared/api/endpoint.ts';
import { TOKEN_SEARCH_DAYS, type Invoice, type invoicesApi } from '#shared/api/invoices.ts';
import { addDays, businessDayOf, type BusinessDay } from '#shared/time/business-day.ts';
import { customerMatches } from '../customers/search-text.ts';
import { readStore } from '../settings/store.ts';
import { invoiceViews } from './invoice-views.ts';
import { idsOf, newestFirst } from './list-invoices.ts';

/** 17, #17, a17, A-000017, or a credit note's CN-A-000002. */
const NUMBER = /^#?\s*(?<credit>CN[\s-]+)?(?<series>[A-Z]*)[\s-]*0*(?<digits>\d{1,9})$/;
const TOKEN = /^#?\s*([1-9]\d{0,5})$/;
const LETTERED_TOKEN = /^#?\s*([A-Z]{1,3}\d{1,6})$/;
/** Nearly every phone holds these, and they would bury the invoice or token that is meant. */
const FEW_DIGITS = /^\d{1,3}$/;

const FEW_CUSTOMERS = 200;
const RECENT_DAYS = 14;

/** An order that was split has several, the latest first. */
async function invoicesOf(db: Reader, orderIds: readonly string[]): Promise<string[]> {
  const ids: string[] = [];
  for (const orderId of orderIds)
    ids.push(...(await db.findAll('billLines', { orderId }, 'id')).map(({ billId }) => billId).reverse());
  return ids;
}

async function byId(db: Reader, id: string): Promise<string[]> {
  return (await db.find('invoices', id)) ? [id] : invoicesOf(db, [id]);
}

/** Latest first. Hops through the index from one series to the next, where DISTINCT would read every invoice. */
async function everySeries(db: Reader, before?: string): Promise<string[]> {
  const latest = db.selectFrom('invoices').select('series').orderBy('series', 'desc').limit(1);
  const found = await (before ? latest.where('series', '<', before) : latest).executeTakeFirst();
  return found ? [found.series, ...(await everySeries(db, found.series))] : [];
}

async function byNumber(db: Reader, text: string): Promise<string[]> {
  const { credit, series: named, digits } = NUMBER.exec(text.toUpperCase())?.groups ?? {};
  if (!digits) return [];
  const ids: string[] = [];
  for (const series of named ? [named] : await everySeries(db)) {
    const numbered = { series, number: Number(digits) };
    if (credit) ids.push(...(await db.findAll('creditNotes', numbered, 'number')).map((note) => note.billId));
    else ids.push(...(await db.findAll('invoices', numbered, 'number')).map((invoice) => invoice.id));
  }
  return ids;
}

async function byToken(db: Reader, text: string, today: BusinessDay): Promise<string[]> {
  const [, token] = TOKEN.exec(text) ?? [];
  if (!token) return [];
  // Naming each day lets the index of a day's tokens serve, so no sale pays for another index.
  const days = Array.from({ length: TOKEN_SEARCH_DAYS }, (_, ago) => addDays(today, -ago));
  const orderIds = await idsOf(
    db
      .selectFrom('orders')
      .select('id')
      .where('businessDay', 'in', days)
      .where('tokenNo', '=', Number(token))
      .orderBy('businessDay', 'desc'),
  );
  return invoicesOf(db, orderIds);
}

async function byLetteredToken(db: Reader, text: string): Promise<string[]> {
  const [, label] = LETTERED_TOKEN.exec(text.toUpperCase()) ?? [];
  if (!label) return [];
  const orderIds = await idsOf(
    db
      .selectFrom('orders')
      .select('id')
      .where('id', 'in', db.selectFrom('offlineSales').select('id'))
      .where('tokenLabel', '=', label)
      .orderBy('placedAt', 'desc'),
  );
  return invoicesOf(db, orderIds);
}

async function byCustomer(db: Reader, text: string, today: BusinessDay, wanted: number): Promise<string[]> {
  if (FEW_DIGITS.test(text)) return [];
  const matching = db
    .selectFrom('customers')
    .select('customers.id')
    .where('archivedAt', 'is', null)
    .where(customerMatches(text));
  const newest = newestFirst(db).limit(wanted);
  const customers = await idsOf(matching.limit(FEW_CUSTOMERS + 1));
  if (customers.length === 0) return [];
  if (customers.length <= FEW_CUSTOMERS) return idsOf(newest.where('customerId', 'in', customers));

  // So many people have too many invoices to sort, but will nearly always have filled the page lately.
  const recent = await idsOf(
    newest
      .where('businessDay', '>', addDays(today, -RECENT_DAYS))
      // Not EXISTS, which SQLite turns into a join that reads every invoice with a customer.
      .where(
        (eb) => matching.where('customers.id', '=', eb.ref('invoices.customerId').$notNull()),
        'is not',
        null,
      ),
  );
  return recent.length === wanted ? recent : idsOf(newest.where('customerId', 'in', matching));
}

/** The closest match comes first: the invoice itself, then tokens, then customers, each newest first. */
export async function searchInvoices(
  db: Reader,
  { q: text, page, perPage }: Received<typeof invoicesApi.search>,
): Promise<Invoice[]> {
  if (!text) return [];
  const today = businessDayOf(db.now, await readStore(db));
  const wanted = page * perPage;
  const ids = new Set([
    ...(await byId(db, text)),
    ...(await byNumber(db, text)),
    ...(await byToken(db, text, today)),
    ...(await byLetteredToken(db, text)),
    ...(await byCustomer(db, text, today, wanted)),
  ]);
  return invoiceViews(db, [...ids].slice(wanted - perPage, wanted));
}
