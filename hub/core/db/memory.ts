import type { Reader } from './reader.ts';
import type { TableName, Write } from './tables.ts';

/** Something worked out from a few slow-changing tables, such as the menu, that every order would else read again. */
export interface Derived<Value> {
  from: readonly TableName[];
  read: (db: Reader) => Promise<Value>;
}

function isTouched({ from }: Derived<unknown>, writes: readonly Write[]): boolean {
  return writes.some(({ tableName }) => from.includes(tableName));
}

/** What this server remembers of one restaurant. Used only under the restaurant's lock, so it is never stale. */
export class Memory {
  private readonly values = new Map<Derived<unknown>, unknown>();
  private seq = 0;

  /** A `seq` that this server did not reach itself means that another one has written. */
  begin(seq: number): void {
    if (seq !== this.seq) this.values.clear();
    this.seq = seq;
  }

  async recall<Value>(derived: Derived<Value>, db: Reader, uncommitted: readonly Write[]): Promise<Value> {
    if (isTouched(derived, uncommitted)) return derived.read(db);
    if (!this.values.has(derived)) this.values.set(derived, await derived.read(db));
    return this.values.get(derived) as Value;
  }

  committed(writes: readonly Write[], logged: number): void {
    this.seq += logged;
    for (const derived of this.values.keys()) if (isTouched(derived, writes)) this.values.delete(derived);
  }
}
