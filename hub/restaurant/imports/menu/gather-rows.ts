import { keyOf } from '../cells/words.ts';
import type { Row } from '../file/table.ts';
import type { MenuColumns } from './columns.ts';

/** The rows that are one item. The first names it. */
export type ItemRows = [Row, ...Row[]];

/** A dash means none, except in an export, where it is a name that the owner gave. */
export function variantIn(row: Row, { variant, moreVariant, id }: MenuColumns): string {
  return [variant, ...moreVariant]
    .map((column) => row.text(column))
    .filter((text) => (row.text(id) ? text !== '' : !/^[-–—]*$/.test(text)))
    .join(' / ');
}

/** Square starts an item's handle alike on all its rows, as in #latte--small. */
function squareItemOf(row: Row, columns: MenuColumns): string {
  const [item = '', variation] = row.text(columns.squareHandle).split('--');
  return variation === undefined ? '' : item;
}

const differ = (a: string, b: string): boolean => a !== '' && b !== '' && keyOf(a) !== keyOf(b);

const isOption = (row: Row, columns: MenuColumns): boolean =>
  variantIn(row, columns) !== '' || row.text(columns.addon) !== '';

/** Two items may share a name, so a row joins one only if nothing else tells them apart. */
function belongsTo(rows: ItemRows, row: Row, columns: MenuColumns): boolean {
  const [head] = rows;
  const id = row.text(columns.id);
  // Sorting an export may put an item's own row below its options.
  if (!isOption(row, columns)) return id !== '' && id === head.text(columns.id) && isOption(head, columns);
  const marks = [columns.id, columns.category, columns.categoryList, columns.description];
  // Square archives and taxes a whole item, never one variation.
  if (columns.format === 'square')
    marks.push(columns.soldOut, ...columns.taxFlags.map(({ column }) => column));
  if (marks.some((column) => differ(head.text(column), row.text(column)))) return false;
  if (differ(squareItemOf(head, columns), squareItemOf(row, columns))) return false;
  if (row.text(columns.addon) || id) return true;
  const variant = keyOf(variantIn(row, columns));
  return !rows.some((other) => keyOf(variantIn(other, columns)) === variant);
}

// An item's rows stand together, or nearly so. Looking no further keeps a file of one name quick to read.
const NAMESAKES_TRIED = 20;
const MOST_ROWS_OF_ITEM = 500;

export function gatherRows(rows: readonly Row[], columns: MenuColumns): ItemRows[] {
  const items: ItemRows[] = [];
  const byName = new Map<string, ItemRows[]>();
  let last: ItemRows | undefined;
  for (const row of rows) {
    const [handle, name] = [row.text(columns.handle), row.text(columns.name)];
    const key = handle || keyOf(name);
    const namesakes = byName.get(key) ?? [];
    // With no name, it goes on from the row before, as under a merged cell.
    const goesOn: boolean =
      isOption(row, columns) && !differ(last?.[0].text(columns.category) ?? '', row.text(columns.category));
    const before: ItemRows | undefined = handle ? namesakes.at(-1) : goesOn ? last : undefined;
    last = name
      ? namesakes.slice(-NAMESAKES_TRIED).findLast((item) => belongsTo(item, row, columns))
      : before;
    if (!last || last.length >= MOST_ROWS_OF_ITEM) {
      last = [row];
      items.push(last);
      namesakes.push(last);
      byName.set(key, namesakes);
    } else if (name && !isOption(row, columns)) last.unshift(row);
    else last.push(row);
  }
  return items;
}
