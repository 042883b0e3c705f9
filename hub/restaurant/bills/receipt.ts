import type { Reader } from '#core/db/reader.ts';
import type { PaymentRow, ShareLine, ShareRow } from '#core/db/tables.ts';
import type { Receipt } from '#shared/api/receipt.ts';
import { toMajor } from '#shared/money/money.ts';
import { amountOf, taxesInMajor, totalsInMajor } from '#shared/money/pricing.ts';
import { addPortions, atMenuPrices, joinLines } from '#shared/money/split.ts';
import { Refusal } from '#shared/refusal.ts';
import { loadOrder, loadOrders } from '../orders/load-orders.ts';
import { readPrintSettings, readStore, storeView } from '../settings/store.ts';
import { leftOn, priceOrders, shareOf } from './bill-for.ts';
import { isSplit, paymentsOf } from './load-shares.ts';
import { creditNoteNo, invoiceNo } from './numbering.ts';
import { billToPay } from './pay-bill.ts';
import { paymentView } from './share-view.ts';

interface Sale {
  orderIds: readonly string[];
  lines: readonly ShareLine[];
  share?: ShareRow;
  payments: readonly PaymentRow[];
  currency: string;
  date: number;
  servedBy: string;
}

const ordersIn = (lines: readonly ShareLine[]): string[] => lines.map(({ orderId }) => orderId);

async function receiptOfSale(
  db: Reader,
  { orderIds, lines, share, payments, currency, date, servedBy }: Sale,
): Promise<Receipt> {
  const orders = (await loadOrders(db, orderIds)).sort(
    (a, b) => a.placedAt - b.placedAt || a.tokenNo - b.tokenNo,
  );
  const [first] = orders;
  const customer = orders.find((order) => order.customer)?.customer;
  const billed = new Map(joinLines(lines).map((line) => [line.orderItemId, line]));
  const totals = addPortions(lines);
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
    share:
      share && share.outOf > 1 ? { number: share.number, outOf: share.outOf, seat: share.seat } : undefined,
    lines: orders
      .flatMap((order) => order.items)
      .flatMap((item) => {
        const line = billed.get(item.id);
        if (!line) return [];
        const { quantity } = line;
        return {
          title: item.title,
          variantTitle: item.variant?.title ?? null,
          addons: item.addons.map(({ title, price }) => ({ title, price: toMajor(price, currency) })),
          notes: item.notes,
          quantity,
          price: toMajor(item.unitPrice, currency),
          amount: toMajor(atMenuPrices(line), currency),
          partOf:
            quantity > 0 && atMenuPrices(line) === amountOf({ ...item, quantity })
              ? undefined
              : item.quantity,
          discount: toMajor(line.discount, currency) || undefined,
          discountTitle: (line.discount > 0 && item.discountTitle) || undefined,
        };
      }),
    ...totalsInMajor(totals, currency),
    discount: toMajor(totals.discount, currency) || undefined,
    service: toMajor(totals.service, currency) || undefined,
    taxes: taxesInMajor(totals.taxes, currency),
    payments: payments.map(paymentView),
    creditNotes: [],
  };
}

/** As it was issued, whatever has happened to the menu, the store or the order since. */
export async function receiptOfInvoice(db: Reader, invoiceId: string): Promise<Receipt> {
  const invoice = await db.find('invoices', invoiceId);
  if (!invoice) throw new Refusal(404, `There is no invoice with the id ${invoiceId}.`);
  const { currency } = invoice;
  const lines = await db.findAll('billLines', { billId: invoiceId }, 'id');
  const creditNotes = await db
    .selectFrom('creditNotes')
    .selectAll()
    .where('billId', '=', invoiceId)
    .execute();

  const receipt = await receiptOfSale(db, {
    orderIds: ordersIn(lines),
    lines,
    share: await db.find('shares', invoiceId),
    payments: await paymentsOf(db, invoiceId),
    currency,
    date: invoice.issuedAt,
    servedBy: invoice.issuedBy,
  });
  return {
    ...receipt,
    storeSettings: { ...receipt.storeSettings, ...invoice.seller },
    invoiceNo: invoiceNo(invoice),
    creditNotes: creditNotes
      .sort((a, b) => a.issuedAt - b.issuedAt || a.number - b.number)
      .map((note) => ({
        creditNoteNo: creditNoteNo(note),
        date: note.issuedAt,
        total: toMajor(note.total, currency),
      })),
  };
}

/** What a guest is handed before paying: all that is open on some orders, or one share of it. */
export async function billOnPaper(
  db: Reader,
  { orderIds, shareId }: { orderIds: readonly string[]; shareId?: string | null },
): Promise<Receipt> {
  const { currency, ...whole } = billToPay(await loadOrders(db, orderIds));
  const bill = shareId ? shareOf(whole, shareId) : whole;
  const lines = [...bill.shares.flatMap((share) => share.lines), ...bill.lines];
  const receipt = await receiptOfSale(db, {
    orderIds: ordersIn(lines),
    lines,
    share: shareId ? bill.shares[0] : undefined,
    payments: bill.shares.flatMap((share) => share.payments),
    currency,
    date: db.now,
    servedBy: bill.orders[0]?.placedBy ?? '',
  });
  return { ...receipt, due: toMajor(leftOn(bill).total, currency) };
}

export async function receiptOfOrder(db: Reader, orderId: string): Promise<Receipt> {
  const order = await loadOrder(db, orderId);
  if (order.billId) return receiptOfInvoice(db, order.billId);
  if (isSplit(order)) return billOnPaper(db, { orderIds: [orderId] });
  const { currency, placedAt: date, placedBy: servedBy } = order;
  return receiptOfSale(db, {
    orderIds: [orderId],
    lines: priceOrders([order]),
    payments: [],
    currency,
    date,
    servedBy,
  });
}
