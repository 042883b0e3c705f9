// Answers an upgrade's questions about a database, which may be live, or of a newer format. It only reads.
import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';

const [file = '', question = '', backup = ''] = process.argv.slice(2);

/** @type {(sqlite: Sqlite.Database, table: string, sql: string) => number} */
function numberFrom(sqlite, table, sql) {
  const exists = sqlite.prepare('select 1 from sqlite_schema where name = ?').get(table);
  return exists ? Number(sqlite.prepare(`select ${sql} from ${table}`).pluck().get()) : 0;
}

/** @type {(sqlite: Sqlite.Database) => boolean} */
const hasRestaurant = (sqlite) => numberFrom(sqlite, 'tenants', 'count(*)') > 0;

/** @type {(count: number, thing: string) => string} */
const counted = (count, thing) => `${count} ${thing}${count === 1 ? '' : 's'}`;

/** @type {(instant: number) => string} */
const inWords = (instant) =>
  new Date(instant).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'long' });

/**
 * Nothing, if the backup has them all.
 * @type {(sqlite: Sqlite.Database) => string}
 */
function salesSince(sqlite) {
  if (!hasRestaurant(sqlite)) return '';
  if (!existsSync(backup)) return 'The whole restaurant would be lost.';
  sqlite.prepare('attach ? as backup').run(backup);
  /** @type {(table: string, column: string) => number[]} */
  const timesOf = (table, column) =>
    sqlite
      .prepare(`select ${column} from main.${table} where id not in (select id from backup.${table})`)
      .pluck()
      .all()
      .map(Number);
  const orders = timesOf('orders', 'placed_at');
  const payments = timesOf('payments', 'taken_at');
  const times = [...orders, ...payments].toSorted((a, b) => a - b);
  const [first, last] = [times.at(0), times.at(-1)];
  if (first === undefined || last === undefined) return '';
  const sales = `${counted(orders.length, 'order')} and ${counted(payments.length, 'payment')}`;
  return `These would be lost: ${sales}, taken from ${inWords(first)} to ${inWords(last)}.`;
}

/** @type {Record<string, (sqlite: Sqlite.Database) => string | number>} */
const ANSWERS = {
  format: (sqlite) => numberFrom(sqlite, 'migrations', 'max(number)'),
  'has-restaurant': (sqlite) => (hasRestaurant(sqlite) ? 'yes' : 'no'),
  'sales-since': salesSince,
};

try {
  const sqlite = existsSync(file) ? new Sqlite(file, { readonly: true }) : new Sqlite(':memory:');
  process.stdout.write(String(ANSWERS[question]?.(sqlite)));
  sqlite.close();
} catch (error) {
  console.error(`${file}: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
