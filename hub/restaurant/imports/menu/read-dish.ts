import { ALLERGENS } from '#shared/allergens.ts';
import { MENU_COLUMNS } from '#shared/api/imports.ts';
import type { MenuPrice } from '#shared/money/money.ts';
import { isBlank, keyOf, onOneLine, readTitle, readYesOrNo } from '../cells/words.ts';
import { plainly } from '../file/headers.ts';
import type { Row } from '../file/table.ts';
import { BadCell, brief, type Findings } from '../findings.ts';
import type { MenuColumns } from './columns.ts';
import type { Dish } from './dish.ts';
import { variantIn, type ItemRows } from './gather-rows.ts';
import type { PriceList } from './price-list.ts';
import { allergensIn, categoryIn, groupIn, otherTaxesIn, taxesIn } from './read-details.ts';
import { describeTax } from './tax-words.ts';

export interface MenuFile {
  columns: MenuColumns;
  prices: PriceList;
  delimiter: string | undefined;
  findings: Findings;
}

const PLAIN_VARIANT = 'Regular';

interface PricedRow {
  row: Row;
  variant: string;
  addon: string;
  price: MenuPrice;
  forSale: boolean | undefined;
}

function pricedRows(rows: ItemRows, title: string, { columns, prices, findings }: MenuFile): PricedRow[] {
  const hasVariants = rows.some((row) => variantIn(row, columns));
  return rows.flatMap((row) => {
    const [variant, addon] = [variantIn(row, columns), row.text(columns.addon)];
    // Such a row only heads its variants.
    if (hasVariants && !variant && !addon && columns.shops.length === 0 && !row.text(columns.price))
      return [];
    const name = variant || addon ? `${title} (${variant || addon})` : title;
    const priced = findings.needed(row.number, name, () => {
      if (variant && addon) throw new BadCell('A row is a variant or an add-on, not both.');
      if (row !== rows[0] && !variant && !addon) throw new BadCell('It is a variant with no name.');
      return {
        variant: readTitle(variant, 'variant'),
        addon: readTitle(addon, 'add-on'),
        price: prices.priceOf(row, name),
      };
    });
    return priced
      ? { row, ...priced, forSale: findings.optional(row.number, name, () => prices.isForSale(row)) }
      : [];
  });
}

/** Only a whole item has allergens, so it has those of all its rows. */
function allergensOf(rows: ItemRows, title: string, { columns, findings }: MenuFile): Partial<Dish> {
  const said = rows
    .filter((row) => !isBlank(row.cell(columns.allergens)))
    .map((row) => ({ row, ...allergensIn(row.text(columns.allergens)) }));
  if (said.length === 0) return {};
  const unread = said.filter(({ unknown }) => unknown.length > 0);
  for (const { row, unknown } of unread)
    findings.leaveOut(
      row.number,
      `${title}: "${brief(unknown.join(', '))}" is not among the 14 allergens, and was left out.`,
    );
  return {
    allergens: ALLERGENS.filter((each) => said.some(({ known }) => known.includes(each))),
    hasOtherAllergens: unread.length > 0,
  };
}

/** Only a whole item has taxes: those of its first row that gives any. */
function taxesOfItem(rows: ItemRows, title: string, { columns, findings }: MenuFile): Dish['taxes'] {
  const [first, ...others] = rows.flatMap((row) => {
    const taxes = findings.optional(row.number, title, () => taxesIn(row, columns));
    return taxes ? { row: row.number, taxes, words: keyOf(taxes.map(describeTax).join()) } : [];
  });
  for (const { row, words } of others)
    if (words !== first?.words)
      findings.leaveOut(row, `${title}: Only a whole item has taxes, so it has those of row ${first?.row}.`);
  return first?.taxes;
}

function detailsOf(head: Row, title: string, { columns, prices, findings }: MenuFile): Partial<Dish> {
  const optional = <Value>(read: () => Value): Value | undefined =>
    findings.optional(head.number, title, read);
  const flag = (field: 'noPreparation' | 'openPrice'): boolean | undefined =>
    optional(() => readYesOrNo(head.cell(columns[field]), MENU_COLUMNS[field]));
  const cost = head.cell(columns.netPrice);
  const netPrice = isBlank(cost) ? undefined : optional(() => prices.figures.read(cost, 'net price'));
  return {
    id: head.text(columns.id) || undefined,
    category: optional(() => categoryIn(head, columns)),
    // Loyverse writes 0 where no cost was entered.
    netPrice: columns.format === 'loyverse' ? netPrice || undefined : netPrice,
    takeawayTaxes: optional(() => otherTaxesIn(head.text(columns.takeawayTaxes))),
    deliveryTaxes: optional(() => otherTaxesIn(head.text(columns.deliveryTaxes))),
    noPreparation: flag('noPreparation'),
    openPrice: flag('openPrice'),
  };
}

function isSoldOut(sold: readonly PricedRow[], title: string, findings: Findings): boolean | undefined {
  if (sold.every(({ forSale }) => forSale === undefined)) return undefined;
  if (sold.every(({ forSale }) => forSale !== true)) return true;
  for (const { row, variant } of sold.filter(({ forSale }) => forSale === false))
    findings.leaveOut(
      row.number,
      `${title} (${variant}): Only a whole item can be sold out, so this variant is for sale.`,
    );
  return false;
}

/** Undefined if none of its rows can be used. Each of those is then among the findings. */
export function readDish(rows: ItemRows, file: MenuFile): Dish | undefined {
  const { columns, findings } = file;
  const [head] = rows;
  const written = head.text(columns.name);
  const title = findings.needed(head.number, onOneLine(written), () => {
    if (!written) throw new BadCell('The row has no name.');
    return readTitle(written, 'name', file.delimiter);
  });
  const priced = title ? pricedRows(rows, title, file) : [];
  const sold = priced.filter(({ addon }) => !addon);
  const addons = priced.filter(({ addon }) => addon);
  if (!title || sold.length === 0) {
    for (const row of title ? addons.map((each) => each.row) : rows.slice(1))
      findings.skip(row.number, onOneLine(written), 'Its item has no row that can be used.');
    return undefined;
  }

  const own = sold.find(({ variant }) => !variant);
  const hasOneRow = rows.filter((row) => !row.text(columns.addon)).length === 1;
  const isPlain = sold.every(
    ({ variant }) => !variant || (hasOneRow && plainly(variant) === plainly(PLAIN_VARIANT)),
  );
  // In Servery's own sheet an item's row stands above its variants. Elsewhere it is one more thing to sell.
  const variants = isPlain ? [] : sold.filter((each) => each !== own || columns.format !== 'servery');
  return {
    ...detailsOf(head, title, file),
    ...allergensOf(rows, title, file),
    taxes: taxesOfItem(rows, title, file),
    row: (own ?? sold[0])?.row.number ?? head.number,
    title,
    price: isPlain ? sold[0]?.price : own?.price,
    soldOut: isSoldOut(sold, title, findings),
    variants: variants.map(({ row, variant, price }) => ({
      row: row.number,
      title: variant || PLAIN_VARIANT,
      price,
    })),
    addons: addons.map(({ row, addon, price }) => ({
      row: row.number,
      title: addon,
      price,
      group: findings.optional(row.number, `${title} (${addon})`, () => groupIn(row, columns)),
    })),
  };
}
