import type { Cell } from './sheet.ts';

/** Rows above a header hold a title, a date or an address, and there are never many. */
export const HEADER_WITHIN = 30;

/** The same for "Birth date", "birth_date" and "BirthDate *", with or without accents. */
export function plainly(text: Cell): string {
  return String(text)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The headers that a field goes by, parted by commas, the surest first. */
export type HeaderNames<Field extends string> = Record<Field, string>;

export type Columns<Field extends string> = Partial<Record<Field, number>>;

/** Undefined where none has one of the names, or two have the surest. */
export function columnNamed(headers: readonly Cell[], names: string): number | undefined {
  // "Item #" holds a number, and is not "Item".
  const spelled = headers.map((header) => String(header).replace(/#\s*(?=$|\()/, 'no'));
  const exact = spelled.map(plainly);
  // "Price (USD)", "Phone (optional)"
  const bare = spelled.map((header) => plainly(header.replace(/\([^()]*\)\s*$/, '')));
  for (const name of names.split(',').map(plainly)) {
    const among = exact.includes(name) ? exact : bare;
    const first = among.indexOf(name);
    if (first >= 0) return first === among.lastIndexOf(name) ? first : undefined;
  }
  return undefined;
}

export function columnsNamed<Field extends string>(
  headers: readonly Cell[],
  names: HeaderNames<Field>,
): Columns<Field> {
  const columns: Columns<Field> = {};
  for (const field in names) columns[field] = columnNamed(headers, names[field]);
  return columns;
}

/** How many fields a row names. */
export function scoreAsHeader(row: readonly Cell[], names: HeaderNames<string>): number {
  return Object.values(columnsNamed(row, names)).filter((column) => column !== undefined).length;
}
