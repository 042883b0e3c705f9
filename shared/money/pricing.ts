import { groupBy } from '#shared/group-by.ts';
import { roundShares } from './divide.ts';
import { minor, scaled, sum, toMajor, ZERO, type Minor } from './money.ts';

export const TAX_TYPES = ['exclusive', 'inclusive'] as const;
export const RATE_DECIMALS = 3;

export interface Tax {
  id: string;
  title: string;
  /** Percent, with at most three decimals. */
  rate: number;
  type: (typeof TAX_TYPES)[number];
}

export interface Charge {
  unitPrice: Minor;
  quantity: number;
  taxes: readonly Tax[];
  /** Off the whole line, at menu prices. */
  discount?: Minor;
  /** The service charge on it, in thousandths of a percent. */
  serviceThousandths?: number;
}

/** Both are at menu prices, and already inside the subtotal: each is taxed as its line is. */
export interface Adjusted {
  discount: Minor;
  service: Minor;
}

/** One tax as charged on a line or a whole bill. */
export interface TaxCharged extends Tax {
  base: Minor;
  amount: Minor;
}

/** Always `subtotal + taxTotal = total`. */
export interface Totals<Amount = Minor> {
  subtotal: Amount;
  taxTotal: Amount;
  total: Amount;
}

export interface Taxed extends Totals {
  taxes: TaxCharged[];
}

export interface PricedBill<Line> extends Taxed, Adjusted {
  lines: (Taxed & Adjusted & { line: Line })[];
}

const rateOf = (tax: Tax): bigint => BigInt(scaled(tax.rate, RATE_DECIMALS));
const HUNDRED_PERCENT = BigInt(scaled(100, RATE_DECIMALS));

// A tax edited between two rounds is two taxes on the bill.
export const identityOf = (tax: Tax): string => `${tax.id} ${tax.rate} ${tax.type}`;

/** The line at menu prices: with its included taxes, without its added ones. */
export function amountOf(line: Charge): Minor {
  return minor(line.unitPrice * line.quantity);
}

function divisorOf(tax: Tax, line: Charge): bigint {
  if (tax.type === 'exclusive') return HUNDRED_PERCENT;
  return line.taxes.reduce(
    (total, each) => total + (each.type === 'inclusive' ? rateOf(each) : 0n),
    HUNDRED_PERCENT,
  );
}

const discounted = (line: Charge): Minor => minor(amountOf(line) - (line.discount ?? 0));

/** Like a tax, it is summed exactly over the bill, rounded once, and shared back out. */
function serviceOn(lines: readonly Charge[]): Minor[] {
  if (!lines.some((line) => line.serviceThousandths)) return [];
  const numerators = lines.map((line) => BigInt(discounted(line)) * BigInt(line.serviceThousandths ?? 0));
  return roundShares({ numerators, denominator: HUNDRED_PERCENT });
}

export function taxLine(amount: Minor, shares: readonly (Tax & { amount: Minor })[]): Taxed {
  const included = sum(shares.filter((tax) => tax.type === 'inclusive').map((tax) => tax.amount));
  const subtotal = minor(amount - included);
  const taxTotal = sum(shares.map((tax) => tax.amount));
  const taxes = shares.map((tax) => ({ ...tax, base: tax.type === 'inclusive' ? subtotal : amount }));
  return { subtotal, taxTotal, total: sum([subtotal, taxTotal]), taxes };
}

/** Adds up lines that already carry their share of the tax. Nothing is rounded again. */
export function addUp(lines: readonly Taxed[]): Taxed {
  const byTax = groupBy(
    lines.flatMap((line) => line.taxes),
    identityOf,
  );
  return {
    subtotal: sum(lines.map((line) => line.subtotal)),
    taxTotal: sum(lines.map((line) => line.taxTotal)),
    total: sum(lines.map((line) => line.total)),
    taxes: [...byTax.values()].map((charged) => ({
      ...charged[0],
      base: sum(charged.map((tax) => tax.base)),
      amount: sum(charged.map((tax) => tax.amount)),
    })),
  };
}

/** Each tax is summed exactly over the bill, rounded once, and shared back out to the lines that bear it. */
export function priceBill<Line extends Charge>(lines: readonly Line[]): PricedBill<Line> {
  const services = serviceOn(lines);
  const taxed = lines.map((line, index) => {
    const service = services[index] ?? ZERO;
    const due = sum([discounted(line), service]);
    const levies = line.taxes.map((tax) => ({ tax, due, divisor: divisorOf(tax, line), amount: ZERO }));
    return { line, service, due, levies };
  });
  const byTax = groupBy(
    taxed.flatMap(({ levies }) => levies),
    ({ tax }) => identityOf(tax),
  );
  for (const levies of byTax.values()) {
    const denominator = [...new Set(levies.map(({ divisor }) => divisor))].reduce((a, b) => a * b);
    const numerators = levies.map(
      ({ tax, due, divisor }) => BigInt(due) * rateOf(tax) * (denominator / divisor),
    );
    const shares = roundShares({ numerators, denominator });
    levies.forEach((levy, index) => (levy.amount = shares[index] ?? ZERO));
  }
  const priced = taxed.map(({ line, service, due, levies }) => ({
    line,
    discount: line.discount ?? ZERO,
    service,
    ...taxLine(
      due,
      levies.map(({ tax, amount }) => ({ ...tax, amount })),
    ),
  }));
  return {
    ...addUp(priced),
    discount: sum(priced.map((line) => line.discount)),
    service: sum(services),
    lines: priced,
  };
}

export function totalsInMajor(totals: Totals, currency: string): Totals<number> {
  return {
    subtotal: toMajor(totals.subtotal, currency),
    taxTotal: toMajor(totals.taxTotal, currency),
    total: toMajor(totals.total, currency),
  };
}

export function taxesInMajor(
  taxes: readonly TaxCharged[],
  currency: string,
): (Tax & { base: number; amount: number })[] {
  return taxes.map((tax) => ({
    ...tax,
    base: toMajor(tax.base, currency),
    amount: toMajor(tax.amount, currency),
  }));
}
