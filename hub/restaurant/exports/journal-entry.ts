import { minor, toMajor } from '#shared/money/money.ts';

/** In the order in which an entry lists them. `of` a payment type or a tax, each has an account of its own. */
const POSTINGS = {
  taken: ['Takings', 'Money taken, with tips and rounding'],
  givenBack: ['Takings', 'Money given back'],
  held: ['Part payments', 'Taken on bills not invoiced that day'],
  applied: ['Part payments', "Taken on another day for this day's invoices"],
  sales: ['Sales', 'Invoiced, before discounts, service charge and tax'],
  discounts: ['Discounts', 'Discounts and comps, at menu prices'],
  service: ['Service charge', 'Service charge, at menu prices'],
  refunds: ['Refunds', 'Credit notes, without tax'],
  taxCharged: ['Tax', 'Tax on invoices'],
  taxCredited: ['Tax', 'Tax on credit notes'],
  tips: ['Tips', 'Tips owed to staff'],
  rounding: ['Cash rounding', 'Cash rounded up, less cash rounded down'],
  difference: ['Payment differences', 'Payments that differ from their invoice or credit note'],
  writtenOff: ['Memo: write-offs', 'Bills left unpaid, with tax. Never invoiced'],
  unbilled: ['Memo: unbilled sales', 'Bills left unpaid, with tax. Never invoiced'],
} as const;

type Posting = keyof typeof POSTINGS;

interface JournalLine {
  account: string;
  description: string;
  debit: number | null;
  credit: number | null;
}

/** One business day in one currency. Amounts are in minor units, and one below zero changes sides. */
export class JournalEntry {
  private readonly currency: string;
  private readonly debits = new Map<string, Map<string, number>>();

  constructor(currency: string) {
    this.currency = currency;
  }

  debit(posting: Posting, amount: number, of = ''): void {
    const sums = this.debits.get(posting) ?? new Map<string, number>();
    this.debits.set(posting, sums.set(of, (sums.get(of) ?? 0) + amount));
  }

  credit(posting: Posting, amount: number, of = ''): void {
    this.debit(posting, 0 - amount, of);
  }

  lines(): JournalLine[] {
    const side = (amount: number): number | null =>
      amount > 0 ? toMajor(minor(amount), this.currency) : null;
    return Object.entries(POSTINGS).flatMap(([posting, [account, description]]) =>
      [...(this.debits.get(posting) ?? [])]
        .filter(([, amount]) => amount !== 0)
        .sort(([a], [b]) => a.localeCompare(b))
        .map(([of, amount]) => ({
          account: of ? `${account}: ${of}` : account,
          description,
          debit: side(amount),
          credit: side(0 - amount),
        })),
    );
  }
}
