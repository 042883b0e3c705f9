import { printTexts } from '#back-office/texts/settings-printing.ts';
import type { Receipt } from '#shared/api/receipt.ts';
import { toMajor, toMinor } from '#shared/money/money.ts';
import { amountOf, priceBill, taxesInMajor, totalsInMajor, type Tax } from '#shared/money/pricing.ts';

const texts = printTexts.sample;

export const SAMPLE_TOKEN = '12';

const TAX: Tax = { id: 'sample', title: texts.tax, rate: 5, type: 'exclusive' };
const LINES = [
  { title: texts.dish, price: 12, quantity: 1, notes: texts.note },
  { title: texts.drink, price: 4, quantity: 2, notes: null },
];

/** An order with something for every print setting to show or hide. */
export function sampleReceipt(setting: Pick<Receipt, 'storeSettings' | 'printSettings' | 'date'>): Receipt {
  const { currency } = setting.storeSettings;
  const bill = priceBill(
    LINES.map((line) => ({ ...line, unitPrice: toMinor(line.price, currency), taxes: [TAX] })),
  );
  const totals = totalsInMajor(bill, currency);
  return {
    ...setting,
    ...totals,
    currency,
    invoiceNo: texts.invoiceNo,
    tokens: [SAMPLE_TOKEN],
    deliveryType: 'takeaway',
    tableTitle: null,
    callName: null,
    deliveryAddress: null,
    customer: { name: texts.customer, phone: texts.phone },
    servedBy: null,
    lines: bill.lines.map(({ line }) => ({
      ...line,
      variantTitle: null,
      addons: [],
      amount: toMajor(amountOf(line), currency),
    })),
    taxes: taxesInMajor(bill.taxes, currency),
    payments: [
      { title: texts.payment, kind: 'cash', amount: totals.total, tendered: totals.total, change: 0 },
    ],
    creditNotes: [],
  };
}
