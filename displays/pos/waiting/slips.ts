import { texts as kitTexts } from '#kit/texts.ts';
import { toMajor } from '#shared/money/money.ts';
import { amountOf, taxesInMajor, totalsInMajor } from '#shared/money/pricing.ts';
import { receiptSlip } from '#shared/paper/receipt-slip.ts';
import { banner, type Slip } from '#shared/paper/slip.ts';
import { ticketSlip } from '#shared/paper/ticket-slip.ts';
import { cashOf } from '../checkout/ring-up.ts';
import type { Settings } from '../live.ts';
import { billOf, type Waiting } from '../outbox/entry.ts';
import { texts } from '../texts.ts';

/** "Dine-in · Table G1 · Asha" */
export function guestOf({ sale, names }: Waiting): string {
  const place = names.table ? texts.tables.named(names.table) : sale.callName;
  return [kitTexts.deliveryTypes[sale.deliveryType], place, names.customer].filter(Boolean).join(' · ');
}

/** Empty when the kitchen has nothing to make. */
export function ticketOf({ sale, names, tokenLabel }: Waiting, { storeSettings }: Settings): Slip {
  const ticket = ticketSlip(
    {
      tokenLabel,
      date: sale.soldAt,
      deliveryType: sale.deliveryType,
      tableTitle: names.table,
      floor: names.floor,
      callName: sale.callName ?? null,
      customerName: names.customer,
      deliveryAddress: sale.deliveryAddress ?? null,
      guests: sale.guests ?? undefined,
      tabId: sale.tabId ?? undefined,
      waiterName: names.table || sale.tabId ? names.seller : undefined,
      items: sale.lines.map((line) => ({
        ...line,
        itemTitle: line.title,
        variantTitle: line.variant?.title ?? null,
        notes: line.notes ?? null,
        course: line.course ?? undefined,
        held: line.held ?? undefined,
        seat: line.seat ?? undefined,
        status: 'created',
      })),
    },
    storeSettings.timeZone,
  );
  return ticket.length > 0 ? [...banner(texts.slip.byHand), ...ticket] : [];
}

export function receiptOf({ sale, names, tokenLabel }: Waiting, settings: Settings): Slip {
  const { currency, payment, customerId: phone } = sale;
  const bill = billOf(sale);
  return receiptSlip({
    ...settings,
    invoiceNo: null,
    date: sale.soldAt,
    tokens: [tokenLabel],
    deliveryType: sale.deliveryType,
    tableTitle: names.table,
    callName: sale.callName ?? null,
    deliveryAddress: sale.deliveryAddress ?? null,
    customer: phone ? { name: names.customer ?? phone, phone } : null,
    servedBy: names.seller,
    currency,
    lines: bill.lines.map(({ line }) => ({
      ...line,
      variantTitle: line.variant?.title ?? null,
      notes: line.notes ?? null,
      price: toMajor(line.unitPrice, currency),
      amount: toMajor(amountOf(line), currency),
    })),
    ...totalsInMajor(bill, currency),
    service: toMajor(bill.service, currency),
    taxes: taxesInMajor(bill.taxes, currency),
    payments: (payment ? [payment] : []).map((paid) => ({
      title: paid.type?.title ?? null,
      kind: paid.type?.kind ?? 'unspecified',
      amount: paid.total,
      tip: paid.tip ?? undefined,
      rounding: paid.rounding ?? undefined,
      ...cashOf(paid, currency),
    })),
    creditNotes: [],
  });
}
