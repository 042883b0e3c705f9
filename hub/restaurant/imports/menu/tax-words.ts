import * as z from 'zod';
import { fitsDecimals } from '#shared/money/money.ts';
import { RATE_DECIMALS, TAX_TYPES, type Tax } from '#shared/money/pricing.ts';
import { readTitle } from '../cells/words.ts';
import { BadCell, brief } from '../findings.ts';

/** As much of a tax as a file says. */
export const namedTax = z.object({
  title: z.string().optional(),
  rate: z.number().optional(),
  type: z.enum(TAX_TYPES).optional(),
});

export type NamedTax = z.output<typeof namedTax>;

const NONE = 'None';
const LONGEST = 2500;
const WORDS = { inclusive: 'included', exclusive: 'added' };
const ONE_TAX = /^(.*?)\s*\(?(\d+(?:[.,]\d+)?) ?%\)?(?: (included|inclusive|added|exclusive))?$/i;

/** "VAT 10% included" */
export function describeTax({ title, rate, type }: NamedTax): string {
  return [title, rate !== undefined && `${rate}%`, type && WORDS[type]].filter(Boolean).join(' ');
}

export function describeTaxes(taxes: readonly Omit<Tax, 'id'>[]): string {
  return taxes.map(describeTax).join('; ') || NONE;
}

export function readTax(words: string): NamedTax {
  const [, title = words, figure, type] = ONE_TAX.exec(words) ?? [];
  if (figure === undefined && /^[\d.,]+$/.test(words))
    throw new BadCell(`The tax "${words}" could be a rate or an amount. Write a rate with %, as 5%.`);
  const rate = figure === undefined ? undefined : Number(figure.replace(',', '.'));
  if (rate !== undefined && (rate > 100 || !fitsDecimals(rate, RATE_DECIMALS)))
    throw new BadCell(
      `The tax "${brief(words)}" needs a rate up to 100%, with at most ${RATE_DECIMALS} decimals.`,
    );
  return {
    title: readTitle(title.replace(/^"(.*)"$/, '$1'), 'tax') || undefined,
    rate,
    type: type ? (/^i/i.test(type) ? 'inclusive' : 'exclusive') : undefined,
  };
}

export function readTaxes(words: string): NamedTax[] {
  if (words.length > LONGEST) throw new BadCell('The list of taxes is too long.');
  if (/^(none|no|exempt|0|0%)$/i.test(words)) return [];
  // Where rates are given, a semicolon elsewhere is part of a name.
  return words.split(words.includes('%') ? /(?<=%\)?|ed|ive); */ : /; */).map(readTax);
}
