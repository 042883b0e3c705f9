import type { Turns } from '../turns.ts';
import type { Reader } from './reader.ts';
import { isTable, TABLE_KINDS, type Change, type Write } from './tables.ts';

/** In place of a row's id, when it is not known which rows of a local table another node wrote. */
export const ANY_ROW = '*';

// So that a hub's backlog, arriving at another node, is never all in memory.
const CHANGES_AT_ONCE = 500;

export interface Commit {
  /** Sees the restaurant as this commit left it, or as another node has left it since. */
  db: Reader;
  /** Every write, local ones too. Another node's writes to local tables have no fields, and may name `ANY_ROW`. */
  writes: readonly Write[];
  /** Those that went into the log. */
  changes: readonly Change[];
  /** Other nodes did this, perhaps in several commits. */
  elsewhere?: true;
  /** Changes came before this that the log cannot tell. Whoever follows it must start afresh. */
  afterGap?: true;
}

/** Must not throw, nor write and wait: it runs in the restaurant's turn, before the command is answered. */
export type CommitListener = (commit: Commit) => Promise<void> | void;

/** A write to a local table, which no log holds. */
export type Mark = Omit<Write, 'fields'>;

const ANYTHING: readonly Mark[] = Object.keys(TABLE_KINDS)
  .filter(isTable)
  .filter((name) => TABLE_KINDS[name] === 'local')
  .map((tableName) => ({ tableName, rowId: ANY_ROW, kind: 'update' }));

interface Watch {
  tenantId: string;
  watchers: Set<symbol>;
  /** The listeners have heard every change up to here. */
  told: number | null;
  /** Yet to be told. */
  marks: Mark[];
  /** A catching-up that has not begun, and so will cover whatever is heard of meanwhile. */
  waiting: Promise<void> | null;
}

/**
 * Tells listeners of this node's commits, and of other nodes' where a restaurant is watched: each change once,
 * in the log's order. Other nodes' changes are always read from the log, so word of them may be late or repeated.
 */
export class CommitFeed {
  private readonly listeners: CommitListener[] = [];
  private readonly watches = new Map<string, Watch>();
  private readonly turns: Turns;
  private readonly reader: (tenantId: string) => Reader;

  constructor(turns: Turns, reader: (tenantId: string) => Reader) {
    this.turns = turns;
    this.reader = reader;
  }

  listen(listener: CommitListener): void {
    this.listeners.push(listener);
  }

  watch(tenantId: string): () => void {
    const watcher = Symbol();
    const known = this.watches.get(tenantId);
    const watch = known ?? { tenantId, watchers: new Set(), told: null, marks: [], waiting: null };
    watch.watchers.add(watcher);
    this.watches.set(tenantId, watch);
    // Should this fail, the restaurant is found to be behind, and tried again.
    if (!known) this.catchUp(tenantId).catch(() => undefined);
    return () => {
      if (watch.watchers.delete(watcher) && watch.watchers.size === 0) this.watches.delete(tenantId);
    };
  }

  watched(): string[] {
    return [...this.watches.keys()];
  }

  isBehind(tenantId: string, seq: number): boolean {
    const watch = this.watches.get(tenantId);
    return watch !== undefined && (watch.told !== seq || watch.marks.length > 0);
  }

  /** Word from other nodes may have been lost, so every watched restaurant counts as behind. */
  doubtEverything(): void {
    for (const watch of this.watches.values()) watch.marks = [...ANYTHING];
  }

  /** Tells what other nodes have done to a restaurant. Does nothing unless it is watched. */
  catchUp(tenantId: string, marks: readonly Mark[] = []): Promise<void> {
    const watch = this.watches.get(tenantId);
    if (!watch) return Promise.resolve();
    watch.marks = watch.marks.concat(marks);
    return (watch.waiting ??= this.turns.take(tenantId, async () => {
      // A turn that is free begins at once, before `waiting` is set.
      await Promise.resolve();
      watch.waiting = null;
      const db = this.reader(tenantId);
      const { seq } = await db.tenant();
      const writes = watch.marks.splice(0).map((mark) => ({ ...mark, fields: {} }));
      // First, so that a screen whose session has ended is sent nothing more.
      if (writes.length > 0) await this.tell({ db, writes, changes: [], elsewhere: true });
      await this.tellUpTo(tenantId, seq);
    }));
  }

  /** For this node's own commit, in the restaurant's turn. Never throws: the commit is on disk. */
  async committed(commit: Commit): Promise<void> {
    const { db, changes } = commit;
    const watch = this.watches.get(db.tenantId);
    const [first] = changes;
    if (watch && first) {
      await this.tellUpTo(db.tenantId, first.seq - 1).catch(() => this.tellOfGap(db));
      watch.told = changes.at(-1)?.seq ?? first.seq;
    }
    await this.tell(commit);
  }

  /** Call in the restaurant's turn. */
  async tellUpTo(tenantId: string, seq: number): Promise<void> {
    const watch = this.watches.get(tenantId);
    if (!watch) return;
    // The latest change is told, in case it came just after the first watcher looked.
    watch.told ??= Math.max(seq - 1, 0);
    while (watch.told !== seq) {
      const db = this.reader(tenantId);
      const until = Math.min(seq, watch.told + CHANGES_AT_ONCE);
      const changes = await db
        .selectFrom('changes')
        .selectAll()
        .where('seq', '>', watch.told)
        .where('seq', '<=', until)
        .orderBy('seq')
        .execute();
      const isWhole: boolean = changes.length === until - watch.told;
      watch.told = isWhole ? until : seq;
      await (isWhole ? this.tell({ db, writes: changes, changes, elsewhere: true }) : this.tellOfGap(db));
    }
  }

  private tellOfGap(db: Reader): Promise<void> {
    const writes = ANYTHING.map((mark) => ({ ...mark, fields: {} }));
    return this.tell({ db, writes, changes: [], elsewhere: true, afterGap: true });
  }

  private async tell(commit: Commit): Promise<void> {
    for (const listener of this.listeners) await listener(commit);
  }
}
