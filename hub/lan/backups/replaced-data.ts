import Sqlite from 'better-sqlite3';
import * as z from 'zod';
import { fieldName } from '#core/db/engine.ts';
import { SCOPES } from '#shared/access/scopes.ts';
import { checkHeader } from './database-file.ts';

const json = z.string().transform((text): unknown => JSON.parse(text));
const NOT_IN_BACKUP = (table: string): string =>
  `from main.${table} where id not in (select id from backup.${table})`;

type Ask = <Shape extends z.ZodRawShape>(sql: string, row: Shape) => z.output<z.ZodObject<Shape>>[] | null;

const TENANT = { logId: z.string(), seq: z.number(), invoiceSeries: z.string() };
const LOST = { count: z.number(), lastAt: z.number().nullable() };
const NUMBERS = { series: z.string(), first: z.number(), last: z.number() };
const TOKEN = { businessDay: z.string(), tokenNo: z.number() };
const TILL = { id: z.string(), letter: z.string(), createdAt: z.number() };
const USER = {
  id: z.string(),
  passwordHash: z.string(),
  /** Missing from formats that had no PINs. */
  pin: json.pipe(z.object({ hash: z.string(), digits: z.number() })).nullish(),
  scopes: json.pipe(z.array(z.enum(SCOPES))),
  archivedAt: z.number().nullable(),
};
const SESSION = {
  id: z.string(),
  userId: z.string(),
  secretHash: z.string(),
  userAgent: z.string(),
  ip: z.string(),
  createdAt: z.number(),
  expiresAt: z.number(),
};
const HUB_KEY = {
  id: z.enum(['authority', 'server']),
  privateKey: z.string(),
  certificate: z.string().nullable(),
};

type Rows<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>[] | null;

/** What can still be read of the database that a restore replaces. Each part is null if it cannot. */
export interface ReplacedData {
  tenant: z.output<z.ZodObject<typeof TENANT>>;
  /** What the backup lacks. `lastAt` is of the last order or payment. */
  lost: { orders: number; lastAt: number | null; invoices: NonNullable<Rows<typeof NUMBERS>> } | null;
  /** It may itself have come from a restore, which lost sales of its own. */
  earlierRestore: { backupTakenAt: number; missingUntil: number } | null;
  /** The highest of the latest day, lost ones included. */
  lastToken: z.output<z.ZodObject<typeof TOKEN>> | null;
  tills: Rows<typeof TILL>;
  users: Rows<typeof USER>;
  sessions: Rows<typeof SESSION>;
  hubKeys: Rows<typeof HUB_KEY>;
}

function askerOf(sqlite: Sqlite.Database): Ask {
  return (sql, row) => {
    try {
      const rows = sqlite.prepare<[], object>(sql).all();
      const renamed = rows.map((found) =>
        Object.fromEntries(Object.entries(found).map(([name, value]) => [fieldName(name), value])),
      );
      return z.array(z.object(row)).parse(renamed);
    } catch {
      return null;
    }
  };
}

function lostSales(ask: Ask): ReplacedData['lost'] {
  const [orders] =
    ask(`select count(*) as count, max(placed_at) as last_at ${NOT_IN_BACKUP('orders')}`, LOST) ?? [];
  const [payments] =
    ask(`select count(*) as count, max(taken_at) as last_at ${NOT_IN_BACKUP('payments')}`, LOST) ?? [];
  const invoices = ask(
    `select series, min(number) as first, max(number) as last ${NOT_IN_BACKUP('invoices')} group by series`,
    NUMBERS,
  );
  if (!orders || !payments || !invoices) return null;
  const times = [orders.lastAt, payments.lastAt].filter((time) => time !== null);
  return { orders: orders.count, lastAt: times.length > 0 ? Math.max(...times) : null, invoices };
}

function lastToken(ask: Ask): ReplacedData['lastToken'] {
  const candidates = [
    'select business_day, token_no from main.orders order by business_day desc, token_no desc limit 1',
    "select last_lost_token ->> 'businessDay' as business_day, last_lost_token ->> 'tokenNo' as token_no from main.tenants",
  ].flatMap((sql) => ask(sql, TOKEN) ?? []);
  return (
    candidates.sort((a, b) => b.businessDay.localeCompare(a.businessDay) || b.tokenNo - a.tokenNo)[0] ?? null
  );
}

function readAll(ask: Ask): ReplacedData | null {
  const [tenant] =
    ask('select * from main.tenants where id in (select id from backup.tenants)', TENANT) ?? [];
  if (!tenant) return null;
  const [earlierRestore = null] =
    ask(
      "select last_restore ->> 'backupTakenAt' as backup_taken_at, last_restore ->> 'missingUntil' as missing_until from main.tenants",
      { backupTakenAt: z.number(), missingUntil: z.number() },
    ) ?? [];
  return {
    tenant,
    lost: lostSales(ask),
    earlierRestore,
    lastToken: lastToken(ask),
    tills: ask('select * from main.tills', TILL),
    users: ask('select * from main.users', USER),
    sessions: ask('select * from main.sessions', SESSION),
    hubKeys: ask('select * from main.hub_keys', HUB_KEY),
  };
}

/** It may be damaged anywhere and of any format. Null if it is absent, past reading, or another restaurant's. */
export function readReplacedData(file: string, backup: string): ReplacedData | null {
  let sqlite: Sqlite.Database | undefined;
  try {
    checkHeader(file);
    sqlite = new Sqlite(file, { readonly: true });
    // Makes SQLite read what is left of a file that was cut short.
    sqlite.unsafeMode().pragma('writable_schema = ON');
    sqlite.prepare('attach ? as backup').run(backup);
    return readAll(askerOf(sqlite));
  } catch {
    return null;
  } finally {
    sqlite?.close();
  }
}
