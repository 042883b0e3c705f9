import { divide } from './divide.ts';
import { minor, sum, ZERO, type Minor } from './money.ts';
import { identityOf, type TaxCharged, type Taxed } from './pricing.ts';

// A credit note divides what an invoice stored, and prices nothing again. Each one is cut from what the earlier
// ones left, so however many there are, they end up equal to the invoice in every line and every tax.

/** A line of an invoice, what is left of it, or a credit note's part of it. */
export interface Creditable extends Taxed {
  quantity: number;
}

const taxOf = (line: Taxed, tax: TaxCharged): TaxCharged | undefined =>
  line.taxes.find((each) => identityOf(each) === identityOf(tax));

function withFigures<Line extends Creditable>(
  line: Line,
  figures: Pick<Creditable, 'quantity' | 'subtotal' | 'taxes'>,
): Line {
  const taxTotal = sum(figures.taxes.map(({ amount }) => amount));
  return { ...line, ...figures, taxTotal, total: sum([figures.subtotal, taxTotal]) };
}

export function leftOf<Line extends Creditable>(line: Line, credited: readonly Creditable[]): Line {
  const less = (whole: number, partOf: (credit: Creditable) => number | undefined): Minor =>
    minor(credited.reduce((rest, credit) => rest - (partOf(credit) ?? 0), whole));
  return withFigures(line, {
    quantity: less(line.quantity, ({ quantity }) => quantity),
    subtotal: less(line.subtotal, ({ subtotal }) => subtotal),
    taxes: line.taxes.map((tax) => ({
      ...tax,
      base: less(tax.base, (credit) => taxOf(credit, tax)?.base),
      amount: less(tax.amount, (credit) => taxOf(credit, tax)?.amount),
    })),
  });
}

/** A free dish is still there to be taken back, and so is a share of a dish that has no quantity. */
export function hasAnythingLeft({ quantity, total, taxes }: Creditable): boolean {
  return quantity > 0 || total > 0 || taxes.some(({ base, amount }) => base !== 0 || amount !== 0);
}

// Rounding several included taxes can leave a line of one cent with a subtotal below zero.
const weightOf = (amount: number): number => Math.max(amount, 0);

function spread(amount: Minor, weights: readonly number[]): Minor[] {
  return weights.some((weight) => weight > 0) ? divide(amount, weights) : weights.map(() => ZERO);
}

/** What some of a line's quantity comes to. */
export function priceOfSome(
  { total, quantity }: Pick<Creditable, 'total' | 'quantity'>,
  some: number,
): Minor {
  return some >= quantity ? total : (divide(total, [some, quantity - some])[0] ?? ZERO);
}

/** First among the subtotal and the taxes, then each of those among the lines: no tax is off by a whole unit. */
function cut<Line extends Creditable>(lines: readonly Line[], amount: Minor): Line[] {
  const identities = [...new Set(lines.flatMap(({ taxes }) => taxes.map(identityOf)))];
  const columns = [
    lines.map(({ subtotal }) => weightOf(subtotal)),
    ...identities.map((identity) =>
      lines.map(({ taxes }) => weightOf(taxes.find((tax) => identityOf(tax) === identity)?.amount ?? 0)),
    ),
  ];
  const byColumn = spread(
    amount,
    columns.map((column) => column.reduce((a, b) => a + b, 0)),
  );
  const [subtotals, ...taxes] = columns.map((column, index) => spread(byColumn[index] ?? ZERO, column));
  return lines.map((line, index) => {
    const subtotal = subtotals?.[index] ?? ZERO;
    return withFigures(line, {
      quantity: 0,
      subtotal,
      taxes: line.taxes.map((tax) => ({
        ...tax,
        base: spread(minor(weightOf(tax.base)), [subtotal, weightOf(line.subtotal - subtotal)])[0] ?? ZERO,
        amount: taxes[identities.indexOf(identityOf(tax))]?.[index] ?? ZERO,
      })),
    });
  });
}

/** An amount, no more than is left, from all the lines in proportion. Dishes come back only with the last of it. */
export function creditAmount<Line extends Creditable>(left: readonly Line[], amount: Minor): Line[] {
  const isAll = amount === sum(left.map(({ total }) => total));
  return (isAll ? left : cut(left, amount)).filter(hasAnythingLeft);
}

/** Some of what is left of a line's quantity. */
export function creditQuantity<Line extends Creditable>(left: Line, quantity: number): Line {
  if (quantity >= left.quantity) return left;
  const [part = left] = cut([left], priceOfSome(left, quantity));
  return { ...part, quantity };
}
