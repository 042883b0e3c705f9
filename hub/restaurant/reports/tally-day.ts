import { setImmediate as yieldToOrders } from 'node:timers/promises';
import type { Reader } from '#core/db/reader.ts';
import type { CreditNoteRow, InvoiceRow, PaymentRow } from '#core/db/tables.ts';
import type { Tax, Totals } from '#shared/money/pricing.ts';
import { startOf, type BusinessDay, type StoreClock } from '#shared/time/business-day.ts';
import { firstOrderAt } from '../customers/first-order.ts';
import { prepMsOf, type TimedItem } from './prep-time.ts';
import { Tallier } from './tally.ts';

// About half a millisecond of work, which is all that an order arriving meanwhile has to wait.
const SLICE = 12;

type Issued = Pick<
  InvoiceRow,
  'currency' | 'businessDay' | 'issuedAt' | 'issuedBy' | 'subtotal' | 'taxTotal' | 'taxes'
>;
type SoldLine = Pick<Totals, 'subtotal' | 'taxTotal'> & {
  quantity: number;
  menuItemId: string;
  categoryId: string | null;
};
type Taken = Pick<PaymentRow, 'currency' | 'paymentTypeId' | 'amount' | 'tip' | 'rounding'>;

export function taxKey({ title, rate, type }: Tax): string {
  return JSON.stringify([title, rate, type]);
}

/** One day's sales, read a few at a time outside any transaction. Invoices and credit notes never change. */
class DayTallier {
  readonly tallier = new Tallier();
  private readonly db: Reader;
  private readonly hours: Intl.DateTimeFormat;

  constructor(db: Reader, { timeZone }: StoreClock) {
    this.db = db;
    this.hours = new Intl.DateTimeFormat('en', { timeZone, hour: 'numeric', hourCycle: 'h23' });
  }

  async addOrders(ids: string[], dayStart: number): Promise<void> {
    const orders = await this.db
      .selectFrom('orders')
      .select(['id', 'currency', 'customerId', 'placedAt', 'splitFrom'])
      .select((eb) => firstOrderAt(eb).as('firstOrderAt'))
      .where('id', 'in', ids)
      .where('status', '!=', 'cancelled')
      .execute();
    const ordersById = new Map(orders.map((order) => [order.id, order]));
    const items = await this.db
      .selectFrom('orderItems')
      .select(['orderId', 'menuItemId', 'quantity', 'stationId', 'firedAt', 'completedAt', 'noPreparation'])
      .where('orderId', 'in', ids)
      .where('status', '!=', 'cancelled')
      .execute();
    for (const { currency, splitFrom } of orders)
      if (!splitFrom) this.tallier.count(currency, 'orders', '', 1);
    for (const item of items) {
      const order = ordersById.get(item.orderId);
      if (!order) continue;
      this.tallier.count(order.currency, 'ordered', item.menuItemId, item.quantity);
      this.addPrepTime(item, order);
    }
    for (const { customerId, currency, firstOrderAt } of orders) {
      if (customerId && firstOrderAt !== null && firstOrderAt < dayStart)
        this.tallier.count(currency, 'returning', customerId, 1);
    }
  }

  async addInvoices(ids: string[]): Promise<void> {
    const invoices = await this.db
      .selectFrom('invoices')
      .select(['id', 'currency', 'businessDay', 'issuedAt', 'issuedBy', 'subtotal', 'taxTotal', 'taxes'])
      .select(['discount', 'service'])
      .where('id', 'in', ids)
      .execute();
    const lines = await this.db
      .selectFrom('billLines')
      .innerJoin('orderItems', 'orderItems.id', 'billLines.orderItemId')
      .select(['billId', 'billLines.quantity', 'subtotal', 'taxTotal', 'menuItemId', 'categoryId'])
      .where('billId', 'in', ids)
      .execute();
    for (const invoice of invoices)
      this.addIssued(
        invoice,
        lines.filter(({ billId }) => billId === invoice.id),
        1,
      );
    for (const { currency, discount, service } of invoices)
      this.tallier.count(currency, 'adjusted', '', 0, discount, service);
    const payments = this.db
      .selectFrom('payments')
      .select(['currency', 'paymentTypeId', 'amount', 'tip', 'rounding']);
    for (const payment of await payments
      .where('billId', 'in', ids)
      .where('creditNoteId', 'is', null)
      .execute())
      // One that was reversed cancels out with its opposite, in the count as well.
      this.addPayment(payment, payment.amount < 0 ? -1 : 1);
  }

  async addCreditNote(note: CreditNoteRow): Promise<void> {
    const lines: SoldLine[] = [];
    for (const line of note.lines) {
      const { menuItemId, categoryId } = await this.db.get('orderItems', line.orderItemId);
      lines.push({ ...line, menuItemId, categoryId });
    }
    this.addIssued(note, lines, -1);
    this.tallier.count(note.currency, 'credited', '', 1, note.total);
    for (const refund of await this.db.findAll(
      'payments',
      { billId: note.billId, creditNoteId: note.id },
      'id',
    ))
      this.addPayment(refund, 0);
  }

  /** An invoice counts as one and adds; a credit note counts as none and takes away. */
  private addIssued(issued: Issued, lines: readonly SoldLine[], sign: 1 | -1): void {
    const { currency } = issued;
    const whole = [Math.max(sign, 0), sign * issued.subtotal, sign * issued.taxTotal] as const;
    this.tallier.count(currency, 'day', issued.businessDay, ...whole);
    this.tallier.count(currency, 'hour', this.hourOf(issued.issuedAt), ...whole);
    this.tallier.count(currency, 'staff', issued.issuedBy, ...whole);
    for (const tax of issued.taxes)
      this.tallier.count(currency, 'tax', taxKey(tax), 0, sign * tax.base, sign * tax.amount);
    for (const line of lines) {
      const part = [sign * line.quantity, sign * line.subtotal, sign * line.taxTotal] as const;
      this.tallier.count(currency, 'item', line.menuItemId, ...part);
      this.tallier.count(currency, 'category', line.categoryId ?? '', ...part);
    }
  }

  private addPayment({ currency, paymentTypeId, amount, tip, rounding }: Taken, count: number): void {
    this.tallier.count(currency, 'paymentType', paymentTypeId ?? '', count, amount);
    this.tallier.count(currency, 'extras', '', 0, tip, rounding);
  }

  private addPrepTime(
    item: TimedItem & { menuItemId: string; stationId: string | null },
    { currency, placedAt }: { currency: string; placedAt: number },
  ): void {
    const took = prepMsOf(item, placedAt);
    if (took === null) return;
    const seconds = Math.round(took / 1000);
    this.tallier.count(currency, 'stationTime', item.stationId ?? '', 1, seconds);
    this.tallier.count(currency, 'itemTime', item.menuItemId, 1, seconds);
    this.tallier.count(currency, 'hourTime', this.hourOf(item.firedAt ?? placedAt), 1, seconds);
  }

  private hourOf(instant: number): string {
    return String(Number(this.hours.format(instant)));
  }
}

async function inSlices(
  rows: readonly { id: string }[],
  add: (ids: string[]) => Promise<void>,
): Promise<void> {
  for (let from = 0; from < rows.length; from += SLICE) {
    await yieldToOrders();
    await add(rows.slice(from, from + SLICE).map(({ id }) => id));
  }
}

export async function tallyDay(db: Reader, day: BusinessDay, clock: StoreClock): Promise<Tallier> {
  const tallier = new DayTallier(db, clock);
  const idsOf = (table: 'orders' | 'invoices' | 'creditNotes'): Promise<{ id: string }[]> =>
    db.selectFrom(table).select('id').where('businessDay', '=', day).execute();
  const dayStart = startOf(day, clock);

  await inSlices(await idsOf('orders'), (ids) => tallier.addOrders(ids, dayStart));
  await inSlices(await idsOf('invoices'), (ids) => tallier.addInvoices(ids));
  await inSlices(await idsOf('creditNotes'), async (ids) => {
    for (const id of ids) await tallier.addCreditNote(await db.get('creditNotes', id));
  });
  for (const { currency, amount } of await db.findAll('writeOffs', { businessDay: day }, 'id'))
    tallier.tallier.count(currency, 'writtenOff', '', 1, amount);
  return tallier.tallier;
}
