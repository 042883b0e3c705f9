import { allergenName, ALLERGENS } from '#shared/allergens.ts';
import { LIMITS } from '#shared/api/fields.ts';
import { MENU_COLUMNS } from '#shared/api/imports.ts';
import { isBlank, readTitle, readYesOrNo } from '../cells/words.ts';
import { plainly } from '../file/headers.ts';
import type { Row } from '../file/table.ts';
import { BadCell, brief } from '../findings.ts';
import type { MenuColumns } from './columns.ts';
import type { DishGroup } from './dish.ts';
import { readTax, readTaxes, type NamedTax } from './tax-words.ts';

const SQUARE_ID = /\s*[([](?:[A-Z\d]{20,}|(?=[A-Z]*\d)(?=\d*[A-Z])[A-Z\d]{6,})[)\]]$/;

const ALLERGEN_NAMES = new Map<string, string>([
  ...ALLERGENS.flatMap((each) => [[each, each] as const, [plainly(allergenName(each)), each] as const]),
  ...Object.entries({
    egg: 'eggs',
    dairy: 'milk',
    wheat: 'gluten',
    soya: 'soy',
    peanut: 'peanuts',
    sulfites: 'sulphites',
  }),
]);

/** Square lists several, each perhaps with levels and an id: "Drinks > Hot (ID), Specials". The first one's last level is kept. */
export function categoryIn(row: Row, { format, category, categoryList }: MenuColumns): string | undefined {
  const single = category === categoryList ? '' : row.text(category);
  const [first = ''] = row.text(categoryList).split(/(?<!\\),/, 1);
  const text = single || (format === 'square' ? first : row.text(categoryList));
  const title =
    format === 'square' ? text.split('>').at(-1)?.trim().replace(SQUARE_ID, '').replaceAll('\\,', ',') : text;
  return title ? readTitle(title, 'category') : undefined;
}

export function taxesIn(row: Row, { taxes, taxFlags }: MenuColumns): NamedTax[] | undefined {
  if (!isBlank(row.cell(taxes))) return readTaxes(row.text(taxes));
  const said = taxFlags.map(({ column, words }) => ({
    words,
    applies: readYesOrNo(row.cell(column), words),
  }));
  if (said.every(({ applies }) => applies === undefined)) return undefined;
  return said.filter(({ applies }) => applies).map(({ words }) => readTax(words));
}

/** Null for an item's usual taxes. */
export function otherTaxesIn(text: string): NamedTax[] | null | undefined {
  if (isBlank(text)) return undefined;
  return /^usual$/i.test(text) ? null : readTaxes(text);
}

/** With the words that are none of them. */
export function allergensIn(text: string): { known: string[]; unknown: string[] } {
  const words = text.split(/[,;/]/).filter((word) => !['', 'none', 'no'].includes(plainly(word)));
  const named = words.map((word) => ALLERGEN_NAMES.get(plainly(word)));
  return {
    known: ALLERGENS.filter((each) => named.includes(each)),
    unknown: words.filter((_, at) => !named[at]).map((word) => word.trim()),
  };
}

export function groupIn(row: Row, columns: MenuColumns): DishGroup | undefined {
  const title = readTitle(row.text(columns.group), 'add-on group');
  if (!title) return undefined;
  const count = (field: 'groupMin' | 'groupMax', least: number): number | null => {
    const text = row.text(columns[field]);
    const picks = Number(text);
    if (text === '' || (Number.isInteger(picks) && picks >= least && picks <= LIMITS.addons))
      return text ? picks : null;
    throw new BadCell(
      `"${brief(text)}" under ${MENU_COLUMNS[field]} is not a whole number from ${least} to ${LIMITS.addons}.`,
    );
  };
  const [min, max] = [count('groupMin', 0) ?? 0, count('groupMax', 1)];
  if (max !== null && min > max) throw new BadCell(`${title} asks for at least ${min} and at most ${max}.`);
  return { title, min, max };
}
