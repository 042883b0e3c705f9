import { LIMITS } from '#shared/api/fields.ts';
import type { ImportAsked } from '#shared/api/imports.ts';
import { CURRENCY_CODES, decimalsOf, symbolOf } from '#shared/money/currencies.ts';
import { fitsDecimals, toMenuPrice, type MenuPrice } from '#shared/money/money.ts';
import type { Cell } from '../file/sheet.ts';
import { BadCell, brief, type Findings } from '../findings.ts';

type Mark = NonNullable<ImportAsked['decimalMark']>;

/** What a figure is, with each mark taken as the decimal one. */
type Spelling = { sign: string } & Record<Mark, number | undefined>;

const LONGEST = 40;
// The point of "Rs.50" belongs to the sign. "4,-" and "250/-" are whole prices.
const PRICE = /^(\D*?)((?<![\p{L}.])[.,]\d+|\d(?:[\d.,'’ ]*\d)?)(?:[.,/][-–]+)?(\D*)$/u;

// One letter is too easily something else, as in 99p and 25K.
const WORDY_SIGNS = new Set(
  [...CURRENCY_CODES, ...CURRENCY_CODES.map(symbolOf), 'Rs', 'Rp', 'Fr', 'Dh', 'Euro', '円', '元', '원']
    .filter((sign) => !/^[a-z]$/i.test(sign))
    .map((sign) => sign.toLowerCase()),
);

function pattern(group: string, mark: string): RegExp {
  // In thousands, or as in India: 1,23,456.
  const grouped = `[1-9]\\d{0,2}(?:[${group}'’ ]\\d{3})+|[1-9]\\d?(?:[${group}]\\d{2})+[${group}]\\d{3}`;
  return new RegExp(`^(\\d*|${grouped})(?:[${mark}](\\d+))?$`);
}

const PATTERNS: Record<Mark, RegExp> = { point: pattern(',', '.'), comma: pattern('.', ',') };

function valueOf(figure: string, mark: Mark): number | undefined {
  const [, whole, fraction = '0'] = PATTERNS[mark].exec(figure) ?? [];
  return whole === undefined ? undefined : Number(`0${whole.replace(/\D/g, '')}.${fraction}`);
}

function spellingOf(text: string, currency: string): Spelling | undefined {
  const parts = text.length <= LONGEST && PRICE.exec(text.normalize('NFKC'));
  if (!parts) return undefined;
  const [, before = '', figure = '', after = ''] = parts;
  const signs = [before, after].map((side) => side.trim().replace(/\.$/, '')).filter(Boolean);
  const isSign = (sign: string): boolean =>
    sign === symbolOf(currency) ||
    WORDY_SIGNS.has(sign.toLowerCase()) ||
    /^[A-Z]{0,3}(?!¢)\p{Sc}$/u.test(sign);
  if (!signs.every(isSign)) return undefined;
  return { sign: signs[0] ?? '', point: valueOf(figure, 'point'), comma: valueOf(figure, 'comma') };
}

interface Context {
  currency: string;
  /** The owner's. */
  answer: Mark | undefined;
  /** That of the program which wrote the file. */
  usual: Mark | undefined;
}

/** Reads a file's prices. Whether 1,234 is a thousand or one is settled by the other prices, or else asked. */
export class Prices {
  private readonly context: Context;
  private readonly findings: Findings;
  /** Those that some price cannot be read without. */
  private readonly marksSeen = new Set<Mark>();

  constructor(all: readonly Cell[], context: Context, findings: Findings) {
    this.context = context;
    this.findings = findings;
    for (const cell of new Set(all)) {
      const { point, comma } = (typeof cell === 'string' && spellingOf(cell, context.currency)) || {};
      if ((point === undefined) !== (comma === undefined))
        this.marksSeen.add(point === undefined ? 'comma' : 'point');
    }
  }

  read(cell: Cell, what = 'price'): MenuPrice {
    const { currency } = this.context;
    const named = `The ${what} "${brief(String(cell))}"`;
    if (cell === '') throw new BadCell(`It has no ${what}.`);
    if (/^variable$/i.test(String(cell)))
      throw new BadCell(`Its ${what} is variable. Add it by hand, as an item with an open price.`);
    if (/^\D{0,4}[-−(]\D{0,4}\d/.test(String(cell))) throw new BadCell(`${named} is below zero.`);
    const major = typeof cell === 'number' ? cell : this.figureIn(cell, named);
    if (major > LIMITS.price) throw new BadCell(`${named} is more than ${LIMITS.price}.`);
    if (!fitsDecimals(major, decimalsOf(currency)))
      throw new BadCell(`${named} has too many decimals: ${currency} has ${decimalsOf(currency)}.`);
    return toMenuPrice(major, currency);
  }

  private figureIn(text: string, named: string): number {
    const { currency } = this.context;
    const { sign, point, comma } = spellingOf(text, currency) ?? {};
    const either = point ?? comma;
    if (either === undefined) throw new BadCell(`${named} is not a number.`);
    if (sign && sign !== symbolOf(currency) && sign.toUpperCase() !== currency)
      this.findings.remark(`Prices marked ${sign} were taken as ${currency}, the store's currency.`);
    return point === undefined || comma === undefined || point === comma
      ? either
      : this.settle(text, named, { point, comma });
  }

  private settle(text: string, named: string, values: Record<Mark, number>): number {
    const { currency, answer, usual } = this.context;
    const [seen, alsoSeen] = this.marksSeen;
    const known = alsoSeen ? undefined : (seen ?? usual);
    if (known && !answer) return values[known];
    // Nobody writes yen with three decimals, and everybody writes dinars so.
    if (!seen && !answer && decimalsOf(currency) === 0) return Math.max(values.point, values.comma);
    if (!seen && !answer && decimalsOf(currency) === 3 && values.point < values.comma) return values.point;
    const choices = (['point', 'comma'] as const).map((mark) => ({
      value: mark,
      label: `${values[mark]}: the ${mark} is the decimal mark`,
    }));
    this.findings.ask({ id: 'decimalMark', text: `What does the price ${text} mean?`, choices });
    if (answer) return values[answer];
    throw new BadCell(
      `${named} is ambiguous: it could be ${values.point} or ${values.comma}. Say which is the decimal mark.`,
    );
  }
}
