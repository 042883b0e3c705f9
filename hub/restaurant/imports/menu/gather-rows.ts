import { keyOf } from '../cells/words.ts';
import type { Row } from '../file/table.ts';
import type { MenuColumns } from './columns.ts';

/** The rows that are one item. The first names it. */
export type ItemRows = [Row, ...Row[]];

export function variantIn(row: Row, { variant, moreVariant }: MenuColumns): string {
  return [variant, ...moreVariant]
    .map((column) => row.text(column))
    .filter(Boolean)
    .join(' / ');
}

/** Square starts an item's handle alike on all its rows, as in #latte--small. */
function squareItemOf(row: Row, columns: MenuColumns): string {
  const [item = '', variation] = row.text(columns.squareHandle).split('--');
  return variation === undefined ? '' : item;
}

/** Two items may share a name, so a row joins one only if nothing else tells them apart. */
function belongsTo(rows: ItemRows, row: Row, columns: MenuColumns): boolean {
  const [head] = rows;
  const differ = (a: string, b: string): boolean => a !== '' && b !== '' && keyOf(a) !== keyOf(b);
  const marks = [columns.id, columns.category, columns.categoryList, columns.description];
  if (marks.some((column) => differ(head.text(column), row.text(column)))) return false;
  if (differ(squareItemOf(head, columns), squareItemOf(row, columns))) return false;
  if (row.text(columns.addon) || row.text(columns.id)) return true;
  const variant = keyOf(variantIn(row, columns));
  return !rows.some((other) => keyOf(variantIn(other, columns)) === variant);
}

// An item's rows stand together, or nearly so. Looking no further keeps a file of one name quick to read.
const NAMESAKES_TRIED = 20;
const MOST_ROWS_OF_ITEM = 500;

export function gatherRows(rows: readonly Row[], columns: MenuColumns): ItemRows[] {
  const items: ItemRows[] = [];
  const byName = new Map<string, ItemRows[]>();
  for (const row of rows) {
    const [handle, name] = [row.text(columns.handle), row.text(columns.name)];
    const key = handle || keyOf(name);
    const namesakes = byName.get(key) ?? [];
    const isOption = variantIn(row, columns) !== '' || row.text(columns.addon) !== '';
    // With no name, it goes on from the item before, as under a merged cell.
    const before = (key ? namesakes : items).at(-1);
    const joined = name
      ? isOption && namesakes.slice(-NAMESAKES_TRIED).findLast((item) => belongsTo(item, row, columns))
      : (isOption || handle !== '') && before;
    if (joined && joined.length < MOST_ROWS_OF_ITEM) joined.push(row);
    else {
      const item: ItemRows = [row];
      items.push(item);
      namesakes.push(item);
      byName.set(key, namesakes);
    }
  }
  return items;
}
