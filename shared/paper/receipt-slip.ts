import type { Receipt } from '#shared/api/receipt.ts';
import { formatFigure, formatMoney } from '#shared/money/money.ts';
import { printedTime } from './printed-time.ts';
import { banner, centred, flushLeft, row, ruled, type Block, type Slip } from './slip.ts';
import { texts } from './texts.ts';

export function heading({
  storeSettings: store,
  printSettings,
}: Pick<Receipt, 'storeSettings' | 'printSettings'>): Slip {
  const logo: Slip = store.image ? [{ kind: 'logo', address: store.image }] : [];
  const details = [
    ...logo,
    ...centred(store.storeName, { size: 'large', bold: true }),
    ...[store.address, store.phone, store.email].flatMap((detail) => centred(detail)),
  ];
  return [
    ...(printSettings.showStoreDetails ? details : []),
    ...centred(store.taxNumber && texts.taxNumber(store.taxNumber)),
    ...centred(printSettings.header),
  ];
}

function particulars(receipt: Receipt): Slip {
  const { invoiceNo, tableTitle, callName, customer, servedBy } = receipt;
  const place = [texts.deliveryTypes[receipt.deliveryType], tableTitle && texts.table(tableTitle)];
  // Only a till out of the hub's reach takes money with no invoice number to print.
  const uninvoiced = receipt.payments.length > 0 ? texts.paidUninvoiced : texts.unpaid;
  const standing = receipt.due === undefined ? uninvoiced : texts.notAReceipt;
  const guest = [customer && texts.customer(customer.name), customer?.phone, receipt.deliveryAddress];
  return [
    ...(invoiceNo ? flushLeft(texts.invoice(invoiceNo), { bold: true }) : banner(standing)),
    ...flushLeft(receipt.share && texts.share(receipt.share), { bold: true }),
    ...flushLeft(printedTime(receipt.date, receipt.storeSettings.timeZone)),
    ...flushLeft(texts.tokens(receipt.tokens), { bold: true }),
    ...flushLeft(place.filter(Boolean).join(', ')),
    ...flushLeft(callName && texts.callName(callName)),
    ...(receipt.printSettings.showCustomerDetails ? guest.flatMap((detail) => flushLeft(detail)) : []),
    ...flushLeft(servedBy && texts.servedBy(servedBy)),
  ];
}

function dishes({ lines, currency, printSettings }: Receipt): Slip {
  const figure = (amount: number): string => formatFigure(amount, currency);
  return lines.flatMap((line): Slip => {
    const details = [
      ...line.addons.map(({ title, price }) => texts.addon(title, price ? figure(price) : undefined)),
      ...(line.partOf ? [texts.partOf(line.partOf, figure(line.price))] : []),
      ...(line.quantity > 1 && !line.partOf ? [texts.each(figure(line.price))] : []),
      ...(line.discount
        ? [texts.discounted(line.discountTitle ?? texts.discount, figure(-line.discount))]
        : []),
      ...(line.notes && printSettings.showNotes ? [texts.note(line.notes)] : []),
    ];
    return [
      {
        kind: 'row',
        lead: line.partOf ? texts.shared : texts.quantity(line.quantity),
        text: texts.dish(line.title, line.variantTitle),
        figure: figure(line.amount),
      },
      ...details.map((text): Block => ({ kind: 'row', lead: '', text, figure: '' })),
    ];
  });
}

function totals({ discount, service, subtotal, taxes, total, currency }: Receipt): Slip {
  const figure = (amount: number): string => formatFigure(amount, currency);
  return [
    ...(discount ? [row(texts.discount, figure(-discount))] : []),
    ...(service ? [row(texts.service, figure(service))] : []),
    row(texts.subtotal, figure(subtotal)),
    ...taxes.map(({ title, rate, type, base, amount }) =>
      row(texts.tax(title, rate, type === 'inclusive', figure(base)), figure(amount)),
    ),
    row(texts.total, formatMoney(total, currency), { size: 'tall', bold: true }),
  ];
}

function settlement({ payments, due, creditNotes, currency, storeSettings }: Receipt): Slip {
  const figure = (amount: number): string => formatFigure(amount, currency);
  return [
    ...payments.flatMap(({ title, tendered, change, tip, rounding }) => [
      ...(tip ? [row(texts.tip, figure(tip))] : []),
      ...(rounding ? [row(texts.rounding, figure(rounding))] : []),
      row(title ?? texts.paid, figure(tendered)),
      ...(change > 0 ? [row(texts.change, figure(change))] : []),
    ]),
    ...(due !== undefined && payments.length > 0
      ? [row(texts.left, formatMoney(due, currency), { size: 'tall', bold: true })]
      : []),
    ...creditNotes.flatMap(({ creditNoteNo, date, total }) => [
      row(texts.creditNote(creditNoteNo), figure(-total), { bold: true }),
      ...flushLeft(printedTime(date, storeSettings.timeZone)),
    ]),
  ];
}

export function receiptSlip(receipt: Receipt): Slip {
  return ruled(
    heading(receipt),
    particulars(receipt),
    dishes(receipt),
    totals(receipt),
    settlement(receipt),
    centred(receipt.printSettings.footer),
  );
}
