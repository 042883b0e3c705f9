import type { Reader } from '#core/db/reader.ts';
import type { OrderItemRow } from '#core/db/tables.ts';
import type { Receipt } from '#shared/api/receipt.ts';
import { toMajor } from '#shared/money/money.ts';
import { amountOf, priceBill, taxesInMajor, totalsInMajor, type Taxed } from '#shared/money/pricing.ts';
import { Refusal } from '#shared/refusal.ts';
import { liveItems, loadOrder, loadOrders, type LoadedOrder } from '../orders/load-orders.ts';
import { readPrintSettings, readStore, storeView } from '../settings/store.ts';
import { creditNoteNo, invoiceNo } from './numbering.ts';
import { changeOf, paymentsOf } from './pay-bill.ts';

interface Sale {
  orders: readonly LoadedOrder[];
  items: readonly OrderItemRow[];
  totals: Taxed;
  currency: string;
  date: number;
  servedBy: string;
}

async function unpaidReceipt(
  db: Reader,
  { orders, items, totals, currency, date, servedBy }: Sale,
): Promise<Receipt> {
  const [first] = orders;
  const customer = orders.find((order) => order.customer)?.customer;
  return {
    storeSettings: storeView(await readStore(db)),
    printSettings: await readPrintSettings(db),
    invoiceNo: null,
    date,
    tokens: orders.map((order) => order.tokenLabel),
    deliveryType: first?.deliveryType ?? 'dinein',
    tableTitle: first?.table?.title ?? null,
    callName: first?.callName ?? null,
    deliveryAddress: first?.deliveryAddress ?? null,
    customer: customer ? { name: customer.name, phone: customer.phone } : null,
    servedBy: (await db.find('users', servedBy))?.name ?? null,
    currency,
    lines: items.map((item) => ({
      title: item.title,
      variantTitle: item.variant?.title ?? null,
      addons: item.addons.map(({ title, price }) => ({ title, price: toMajor(price, currency) })),
      notes: item.notes,
      quantity: item.quantity,
      price: toMajor(item.unitPrice, currency),
      amount: toMajor(amountOf(item), currency),
    })),
    ...totalsInMajor(totals, currency),
    taxes: taxesInMajor(totals.taxes, currency),
    payments: [],
    creditNotes: [],
  };
}

/** As it was issued, whatever has happened to the menu, the store or the order since. */
export async function receiptOfInvoice(db: Reader, invoiceId: string): Promise<Receipt> {
  const invoice = await db.find('invoices', invoiceId);
  if (!invoice) throw new Refusal(404, `There is no invoice with the id ${invoiceId}.`);
  const { currency } = invoice;
  const lines = await db
    .selectFrom('billLines')
    .select(['orderId', 'orderItemId'])
    .where('billId', '=', invoiceId)
    .execute();
  const billed = new Set(lines.map((line) => line.orderItemId));
  const orders = (
    await loadOrders(
      db,
      lines.map((line) => line.orderId),
    )
  ).sort((a, b) => a.placedAt - b.placedAt || a.tokenNo - b.tokenNo);
  const items = orders.flatMap((order) => order.items).filter((item) => billed.has(item.id));
  const creditNotes = await db
    .selectFrom('creditNotes')
    .selectAll()
    .where('billId', '=', invoiceId)
    .execute();

  const receipt = await unpaidReceipt(db, {
    orders,
    items,
    totals: invoice,
    currency,
    date: invoice.issuedAt,
    servedBy: invoice.issuedBy,
  });
  return {
    ...receipt,
    storeSettings: { ...receipt.storeSettings, ...invoice.seller },
    invoiceNo: invoiceNo(invoice),
    payments: (await paymentsOf(db, invoiceId)).map((payment) => ({
      title: payment.title,
      kind: payment.kind,
      amount: toMajor(payment.amount, currency),
      tendered: toMajor(payment.tendered, currency),
      change: toMajor(changeOf(payment), currency),
    })),
    creditNotes: creditNotes
      .sort((a, b) => a.issuedAt - b.issuedAt || a.number - b.number)
      .map((note) => ({
        creditNoteNo: creditNoteNo(note),
        date: note.issuedAt,
        total: toMajor(note.total, currency),
      })),
  };
}

export async function receiptOfOrder(db: Reader, orderId: string): Promise<Receipt> {
  const order = await loadOrder(db, orderId);
  if (order.billId) return receiptOfInvoice(db, order.billId);
  const items = liveItems(order);
  return unpaidReceipt(db, {
    orders: [order],
    items,
    totals: priceBill(items),
    currency: order.currency,
    date: order.placedAt,
    servedBy: order.placedBy,
  });
}
