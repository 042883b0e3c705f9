import { isDeepStrictEqual } from 'node:util';
import { needsStamp, STAND_IN, stampsAfter, stampsId, WHOLE_ROW, type Stamps } from '#core/changes/stamps.ts';
import type { LoggedTable, Tables, Write } from '#core/db/tables.ts';
import { fieldsOf, type Writer } from '#core/db/writer.ts';
import { groupBy } from '#shared/group-by.ts';
import type { Finding } from '#sync/conflicts/raise.ts';
import type { Checked } from '#sync/records/on-the-wire.ts';
import { settled } from './settled.ts';

export type Fields = Write['fields'];
type RowName = Pick<Checked, 'tableName' | 'rowId'>;

/** One row while a batch is merged. Undefined is a row that is not there. */
export interface Held<Row = Fields> extends RowName {
  /** As the database has it. */
  readonly before: Row | undefined;
  now: Row | undefined;
  stamps: Stamps;
  /** As it was when this batch archived it, since that blanks a person's details. */
  lastSeen?: { row: Row; stamps: Stamps };
}

export type RowOf<Name extends LoggedTable> = Omit<Tables[Name], 'id'>;

function editOf({ tableName, rowId, before, now }: Held): Write[] {
  if (!now) return before ? [{ tableName, rowId, kind: 'delete', fields: {} }] : [];
  if (!before) return [{ tableName, rowId, kind: 'insert', fields: now }];
  const changed = Object.entries(now).filter(([name, value]) => !isDeepStrictEqual(value, before[name]));
  return changed.length > 0
    ? [{ tableName, rowId, kind: 'update', fields: Object.fromEntries(changed) }]
    : [];
}

/** The rows that a batch touches, merged in memory, so that each is read once and written once. */
export class Worktop {
  readonly db: Writer;
  readonly findings: Finding[] = [];
  private readonly rows = new Map<string, Held>();
  private readonly changes: Write[] = [];

  constructor(db: Writer) {
    this.db = db;
  }

  async load(wanted: readonly RowName[]): Promise<void> {
    const missing = wanted.filter((name) => !this.rows.has(stampsId(name)));
    const kept = await this.db.findEach('stamps', missing.map(stampsId));
    const stamps = new Map(kept.map(({ id, fields }) => [id, fields]));
    for (const [table, names] of groupBy(missing, ({ tableName }) => tableName)) {
      const ids = names.map(({ rowId }) => rowId);
      const found = new Map((await this.db.findEach(table, ids)).map((row) => [row.id, fieldsOf(row)]));
      for (const rowId of ids) {
        const name = { tableName: table, rowId };
        const [key, row] = [stampsId(name), found.get(rowId)];
        this.rows.set(key, { ...name, before: row, now: row, stamps: stamps.get(key) ?? {} });
      }
    }
  }

  held(name: RowName): Held {
    const held = this.rows.get(stampsId(name));
    if (!held) throw new Error(`${stampsId(name)} was not loaded`);
    return held;
  }

  /** Every loaded row of a table. */
  all<Name extends LoggedTable>(table: Name): Held<RowOf<Name>>[] {
    // Each came from that table, or through its schema.
    return [...this.rows.values()].filter(({ tableName }) => tableName === table) as Held<RowOf<Name>>[];
  }

  /** Records what a change makes of its row. One that alters nothing stays out of the log. */
  put(change: Checked, row: Fields | undefined): void {
    const held = this.held(change);
    // Nobody deleted a stand-in: it was archived from the start.
    const before = held.stamps[WHOLE_ROW] === STAND_IN ? undefined : held.now;
    const now = row && settled(change.tableName, row, before);
    const { from } = change;
    const stamps = from && needsStamp(change) ? stampsAfter(held.stamps, change, from.stamp) : held.stamps;
    if (isDeepStrictEqual(now, held.now) && isDeepStrictEqual(stamps, held.stamps)) return;
    if (held.now?.archivedAt === null && now?.archivedAt)
      held.lastSeen = { row: held.now, stamps: held.stamps };
    Object.assign(held, { now, stamps });
    this.changes.push(change);
  }

  /** An edit that this end makes itself, and that travels like any other. */
  edit({ tableName, rowId }: RowName, fields: Fields): void {
    const change = { tableName, rowId, kind: 'update', fields } as const;
    this.put(change, { ...this.held(change).now, ...fields });
  }

  store(): Promise<void> {
    return this.db.takeIn([...this.rows.values()].flatMap(editOf), this.changes);
  }
}
