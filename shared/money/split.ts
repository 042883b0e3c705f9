import { groupBy } from '#shared/group-by.ts';
import { minor, sum, ZERO, type Minor } from './money.ts';
import { addUp, taxLine, type Adjusted, type Taxed } from './pricing.ts';

/** An item, or a part of one, with its share of the whole bill's tax. */
export interface Portion extends Taxed, Adjusted {
  quantity: number;
}

// Fractions of a minor unit are counted in these, so that equal ones compare equal.
const UNIT = 10n ** 12n;

/** Divides by largest remainder, and remembers who was rounded down, so that odd cents are taken in turn. */
class Turns {
  private readonly owed: bigint[] = [];

  divide(amount: number, weights: readonly number[]): Minor[] {
    if (amount === 0) return weights.map(() => ZERO);
    const whole = BigInt(weights.reduce((total, weight) => total + weight));
    const shares = weights.map((weight, index) => {
      const exact = BigInt(amount) * BigInt(weight);
      const owed = (this.owed[index] ?? 0n) + ((exact % whole) * UNIT) / whole;
      return { index, part: Number(exact / whole), isExact: exact % whole === 0n, owed };
    });
    const left = shares.reduce((rest, { part }) => rest - part, amount);
    const next = shares.filter(({ isExact }) => !isExact);
    for (const share of next.sort((a, b) => Number(b.owed - a.owed) || a.index - b.index).slice(0, left)) {
      share.part += 1;
      share.owed -= UNIT;
    }
    for (const { index, owed } of shares) this.owed[index] = owed;
    return shares.map(({ part }) => minor(part));
  }

  /** Takes note of an amount that was divided by other turns. */
  note(parts: readonly Minor[], weights: readonly number[]): this {
    const whole = BigInt(weights.reduce((total, weight) => total + weight));
    weights.forEach((weight, index) => {
      const exact = (BigInt(sum(parts)) * BigInt(weight) * UNIT) / whole;
      this.owed[index] = exact - BigInt(parts[index] ?? 0) * UNIT;
    });
    return this;
  }
}

/** At menu prices, less its discount and without its service charge. */
function netOf({ subtotal, taxes, service }: Portion): Minor {
  const included = taxes.filter(({ type }) => type === 'inclusive').map(({ amount }) => amount);
  return minor(subtotal + sum(included) - service);
}

export function atMenuPrices(portion: Portion): Minor {
  return sum([netOf(portion), portion.discount]);
}

const at = (parts: readonly Minor[] | undefined, index: number): Minor => parts?.[index] ?? ZERO;

/**
 * Divides each line among some shares by its own weights, and answers each share's lines. No tax is worked out
 * again, so every amount adds up to the whole. With equal weights, the shares' totals differ by at most one unit.
 */
export function splitLines<Line extends Portion>(
  lines: readonly Line[],
  weightsOf: (line: Line) => readonly number[],
): Line[][] {
  // All that makes up a share's total goes by the same turns, one kind of amount after another.
  const [total, counted] = [new Turns(), new Turns()];
  const cuts = lines
    .map((line) => ({ line, weights: weightsOf(line) }))
    .map((cut) => ({ ...cut, net: total.divide(netOf(cut.line), cut.weights) }))
    .map((cut) => ({ ...cut, service: total.divide(cut.line.service, cut.weights) }))
    .map((cut) => {
      const due = cut.net.map((net, index) => sum([net, at(cut.service, index)]));
      return { ...cut, due, untaxed: [...due], taxes: new Map<number, Minor[]>() };
    });

  const levies = cuts.flatMap((cut) => cut.line.taxes.map((tax, position) => ({ cut, tax, position })));
  for (const ofOneTax of groupBy(levies, ({ tax }) => tax.id).values()) {
    const included = new Turns();
    for (const { cut, tax, position } of ofOneTax) {
      // An included tax is carved out of what each share pays, so it can never be more than that.
      const isIncluded = tax.type === 'inclusive';
      const parts = isIncluded
        ? included.divide(tax.amount, cut.untaxed)
        : total.divide(tax.amount, cut.weights);
      if (isIncluded) cut.untaxed = cut.untaxed.map((rest, index) => minor(rest - at(parts, index)));
      cut.taxes.set(position, parts);
    }
  }

  const shares: Line[][] = cuts[0]?.weights.map(() => []) ?? [];
  for (const { line, weights, net, service, due, taxes } of cuts) {
    const quantities = counted.divide(line.quantity, weights);
    // Rounded the other way from the rest, so that one of three beers shows the price of one beer.
    const discounts = new Turns().note(net, weights).divide(line.discount, weights);
    shares.forEach((share, index) => {
      const charged = line.taxes.map((tax, position) => ({ ...tax, amount: at(taxes.get(position), index) }));
      if (!weights[index]) return;
      share.push({
        ...line,
        ...taxLine(at(due, index), charged),
        quantity: at(quantities, index),
        discount: at(discounts, index),
        service: at(service, index),
      });
    });
  }
  return shares;
}

export function addPortions(portions: readonly Portion[]): Taxed & Adjusted {
  return {
    ...addUp(portions),
    discount: sum(portions.map(({ discount }) => discount)),
    service: sum(portions.map(({ service }) => service)),
  };
}

/** Puts the parts of each item together again. */
export function joinLines<Line extends Portion & { orderItemId: string }>(lines: readonly Line[]): Line[] {
  return [...groupBy(lines, ({ orderItemId }) => orderItemId).values()].map((parts) => ({
    ...parts[0],
    ...addPortions(parts),
    quantity: parts.reduce((count, { quantity }) => count + quantity, 0),
  }));
}

/** The part of some lines that a payment covers, whose total is exactly that payment, and the rest. */
export function cutAt<Line extends Portion>(
  lines: readonly Line[],
  paid: Minor,
): { covered: Line[]; rest: Line[] } {
  if (paid === 0) return { covered: [], rest: [...lines] };
  const weights = [paid, Math.max(0, addUp(lines).total - paid)];
  const [covered = [], rest = []] = splitLines(lines, () => weights);
  return { covered, rest };
}
