import type { Reader } from './reader.ts';
import { TABLE_KINDS, type TableName } from './tables.ts';

/** Something worked out from a few slow-changing tables, such as the menu, that every request would else read again. */
export interface Derived<Value> {
  from: readonly TableName[];
  read: (db: Reader) => Promise<Value>;
}

export function isTouched({ from }: Derived<unknown>, written: ReadonlySet<TableName>): boolean {
  return from.some((table) => written.has(table));
}

/** Only then does a restaurant's `seq` say whether it has changed. */
export function isLogged({ from }: Derived<unknown>): boolean {
  return from.every((table) => TABLE_KINDS[table] !== 'local');
}

/** What this server remembers of one restaurant, as it stood at one `seq`. */
export class Memory {
  private readonly values = new Map<Derived<unknown>, unknown>();
  private seq = 0;

  /** `seq` is what `db` sees. One that this server did not reach itself means that another has written. */
  async recall<Value>(derived: Derived<Value>, db: Reader, seq: number): Promise<Value> {
    if (seq > this.seq) this.forget(seq);
    if (seq === this.seq && this.values.has(derived)) return this.values.get(derived) as Value;
    const value = await derived.read(db);
    // A reader may be looking at an earlier moment, or a commit may have come meanwhile.
    if (seq === this.seq) this.values.set(derived, value);
    return value;
  }

  committed(written: ReadonlySet<TableName>, seqBefore: number, seqAfter: number): void {
    if (seqBefore !== this.seq) return this.forget(seqAfter);
    this.seq = seqAfter;
    for (const derived of this.values.keys()) if (isTouched(derived, written)) this.values.delete(derived);
  }

  private forget(seq: number): void {
    this.values.clear();
    this.seq = seq;
  }
}
