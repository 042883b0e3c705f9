import { MENU_COLUMNS, type Layout } from '#shared/api/imports.ts';
import { Refusal } from '#shared/refusal.ts';
import { isReadable, layoutOf } from '../file/mapping.ts';
import { readTable, type Row, type Table } from '../file/table.ts';
import { brief, type Findings } from '../findings.ts';
import type { Job } from '../reading.ts';
import { MENU_HEADERS, menuColumnsOf, type MenuColumns } from './columns.ts';
import { taxesOf, type Dish } from './dish.ts';
import { gatherRows } from './gather-rows.ts';
import { PriceList } from './price-list.ts';
import { readDish } from './read-dish.ts';
import { describeTax } from './tax-words.ts';

/** Loyverse lists what a dish is made of in rows that say nothing else. */
function saysSomething(row: Row, columns: MenuColumns): boolean {
  const { format, name, price, variant, shops } = columns;
  return (
    format !== 'loyverse' ||
    [name, price, variant, ...shops.map((shop) => shop.price)].some((at) => row.text(at))
  );
}

function withoutTotal(rows: Row[], columns: MenuColumns, findings: Findings): Row[] {
  const last = rows.at(-1);
  const name = last?.text(columns.name) ?? '';
  if (!last || !/^(grand )?totals?:?$/i.test(name)) return rows;
  if (last.text(columns.category) || last.text(columns.id)) return rows;
  findings.skip(last.number, name, 'The last row is a sum, not an item.');
  return rows.slice(0, -1);
}

/** "Large price" beside "Price". Square and Loyverse have many such columns that nobody misses. */
function remarkOnOtherPrices({ headers, rows }: Table, columns: MenuColumns, findings: Findings): void {
  if (columns.format === 'square' || columns.format === 'loyverse') return;
  for (const [column, header] of headers.entries()) {
    const isRead = [columns.price, columns.netPrice, columns.openPrice].includes(column);
    if (!isRead && /price/i.test(header) && rows.some((row) => row.text(column)))
      findings.remark(
        `The column ${brief(header)} was not read. Give each further price a row of its own, as a Variant.`,
      );
  }
}

function whyUnread(header: string): string {
  if (/^sold by weight/i.test(header)) return 'Servery sells such an item by the piece, at the price given.';
  if (/^tax|^(?!modifi).*%/i.test(header)) return 'Head a tax as "Tax - VAT (10%)".';
  return "The file does not give a modifier's options. Add them as add-ons.";
}

// The hub looks each of them up among the others.
const MOST_TAXES = 200;

function refuseTooManyTaxes(dishes: readonly Dish[]): void {
  const rated = dishes.flatMap(taxesOf).filter(({ rate }) => rate !== undefined);
  if (new Set(rated.map(describeTax)).size > MOST_TAXES)
    throw new Refusal(400, `A file can have at most ${MOST_TAXES} different taxes. Check its Taxes column.`);
}

export async function readMenuFile(
  job: Job,
  findings: Findings,
): Promise<{ layout: Layout; entries: Dish[] }> {
  const table = await readTable(job.bytes, MENU_HEADERS, job.asked, findings);
  const columns = menuColumnsOf(table, job.asked);
  const { format, shops, moreVariant: _variants, taxFlags: _taxes, unreadFlags, ...byField } = columns;
  const byShop = shops.some(({ price }) => price !== undefined) ? 'price' : undefined;
  const layout = layoutOf(table, {
    format,
    labels: MENU_COLUMNS,
    columns: byField,
    required: ['name', 'price'],
    byShop,
  });
  if (!isReadable(layout)) return { layout, entries: [] };

  for (const { column, header } of unreadFlags) {
    if (column === columns.taxes || !table.rows.some((row) => /^y(es)?$/i.test(row.text(column)))) continue;
    findings.leaveOut(table.headerRow, `The column ${brief(header)} was left out. ${whyUnread(header)}`);
  }
  remarkOnOtherPrices(table, columns, findings);
  const prices = new PriceList(table, columns, { ...job.asked, currency: job.currency }, findings);
  const rows = withoutTotal(table.rows, columns, findings).filter((row) => saysSomething(row, columns));
  const file = { columns, prices, delimiter: table.delimiter, findings };
  const entries = gatherRows(rows, columns).flatMap((item) => readDish(item, file) ?? []);
  refuseTooManyTaxes(entries);
  return { layout, entries };
}
