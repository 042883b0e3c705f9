import { MENU_COLUMNS, type ImportAsked, type Layout } from '#shared/api/imports.ts';
import { columnNamed, columnsNamed, plainly, type Columns } from '../file/headers.ts';
import { chosenColumns } from '../file/mapping.ts';
import type { Table } from '../file/table.ts';

export const MENU_HEADERS = {
  ...MENU_COLUMNS,
  name: `Item Name, Name, Item, Menu item, Product name, Product, Dish name, Dish, Title, Nombre, Nome, Nom,
    Artículo, Artikel, Bezeichnung, Naam, Nama`,
  category: `Reporting Category, Category, Category name, Categories, Section, Menu section, Menu group, Group,
    Categoría, Catégorie, Kategorie, Kategori`,
  price: `Price, Default price, Selling price, Sale price, Sales price, Unit price, Item price, Menu price,
    Retail price, Precio, Precio por defecto, Precio predeterminado, Preço, Prix, Preis, Prezzo, Prijs, Harga`,
  variant: 'Variant, Variation Name, Variant name, Variation, Size',
  addon: 'Add-on, Add-on name',
  netPrice: 'Net price, Cost, Cost price, Default Unit Cost, Coste, Costo, Custo, Coût',
  taxes: 'Taxes, Tax, Tax rate, VAT, GST',
  allergens: 'Allergens, Allergen',
  soldOut: 'Sold out, Out of stock, Archived',
  // These have no field of their own. They say which rows are one item, and whether it is for sale.
  handle: 'Handle',
  squareHandle: 'Reference Handle',
  description: 'Description',
  categoryList: 'Categories',
  forSale: 'Available for sale, Available, For sale, Sellable, Active',
};

/** One of the branches that a file has columns for. */
export interface Shop {
  name: string;
  price: number | undefined;
  forSale: number | undefined;
}

export interface MenuColumns extends Columns<keyof typeof MENU_HEADERS> {
  format: Layout['format'];
  shops: Shop[];
  /** Loyverse's second and third option, which complete a variant's name. */
  moreVariant: number[];
  /** Columns of Y and N, each headed by a tax. */
  taxFlags: { column: number; words: string }[];
  /** Those for a set of modifiers, for selling by weight, or for a tax whose header cannot be made out. */
  unreadFlags: { column: number; header: string }[];
}

// Tax - VAT (10%), impuesto - "IVA" (10%)
const TAX_FLAG = /^(?!modifi)[^-"[]+? - (.+%\))$/i;
const UNREAD_FLAG = /^(modifi|tax|sold by weight)| - "|%/i;
const OPTION_VALUE = /value|valor|valeur|wert|waarde|nilai/i;

/** Its headers are in the account's language, but their order and each shop's [suffix] stay. */
function loyverseColumns(headers: readonly string[], named: Columns<string>): Partial<MenuColumns> {
  const parts = headers.map((header) => /^(.*?)\s*\[(.+)\]$/.exec(header));
  const shops = [...new Set(parts.flatMap((part) => part?.[2] ?? []))].map((name) => {
    const own = parts.map((part) => (part?.[2] === name ? (part[1] ?? '') : ''));
    const [first, second] = own.flatMap((header, column) => (header ? column : []));
    const price = columnNamed(own, MENU_HEADERS.price) ?? second;
    const forSale = columnNamed(own, MENU_HEADERS.forSale) ?? (price === second ? first : undefined);
    return { name, price, forSale };
  });
  const [variant, ...moreVariant] = ['1', '2', '3'].flatMap((digit) => {
    const pair = headers.flatMap((header, column) =>
      header.replace(/\D/g, '') === digit && !/[["%]/.test(header) ? column : [],
    );
    return pair.find((column) => OPTION_VALUE.test(headers[column] ?? '')) ?? pair[1] ?? [];
  });
  const isInPlace =
    named.handle === 0 && named.name === undefined && named.category !== 2 && shops.length > 0;
  return {
    shops,
    variant: variant ?? named.variant,
    moreVariant,
    ...(isInPlace && { name: 2 }),
    ...((isInPlace || named.name === 2) && shops.length > 0 && { category: named.category ?? 3 }),
  };
}

function squareColumns(headers: readonly string[]): Partial<MenuColumns> {
  const shops = headers.flatMap((header, price) => {
    const name = /^price[ _]([^(].*)$/i.exec(header)?.[1];
    return name ? { name, price, forSale: columnNamed(headers, `Enabled ${name.replaceAll(',', '')}`) } : [];
  });
  return { shops };
}

function flagsIn(headers: readonly string[]): Pick<MenuColumns, 'taxFlags' | 'unreadFlags'> {
  const flags = headers.map((header, column) => ({ column, header, tax: TAX_FLAG.exec(header)?.[1] }));
  return {
    taxFlags: flags.flatMap(({ column, tax }) => (tax ? { column, words: tax } : [])),
    unreadFlags: flags.filter(({ header, tax }) => !tax && UNREAD_FLAG.test(header)),
  };
}

function formatOf(headers: readonly string[], named: Columns<string>): Layout['format'] {
  const has = (header: string): boolean => headers.map(plainly).includes(plainly(header));
  if (named.handle !== undefined) return 'loyverse';
  if (has('Variation Name') && (has('Token') || has('Reference Handle'))) return 'square';
  return has(MENU_COLUMNS.group) && has(MENU_COLUMNS.variant) ? 'servery' : 'plain';
}

/** What each column holds, by its header, and then by what the owner chose. */
export function menuColumnsOf(table: Table, asked: ImportAsked): MenuColumns {
  const { headers } = table;
  const named = columnsNamed(headers, MENU_HEADERS);
  const format = formatOf(headers, named);
  const chosen = chosenColumns(asked, MENU_COLUMNS, table);
  return {
    ...named,
    format,
    shops: [],
    moreVariant: [],
    ...flagsIn(headers),
    ...(format === 'loyverse' && loyverseColumns(headers, named)),
    ...(format === 'square' && squareColumns(headers)),
    ...chosen,
    ...('price' in chosen && { shops: [] }),
    ...('variant' in chosen && { moreVariant: [] }),
    ...('category' in chosen && { categoryList: undefined }),
  };
}
