import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { ownName } from '#kit/device/own-restaurant.ts';
import { entrySchema, isWaiting, merged, type Entry, type Waiting } from './entry.ts';
import { nextCount, type TokenCount } from './tokens.ts';

// An open that another tab blocks, or that a browser has wedged, never fails by itself.
const OPEN_TIMEOUT_MS = 5000;
const STORES = ['orders', 'tokens', 'probe'] as const;

interface Schema extends DBSchema {
  /** Keys count up, so they are the order of sale whatever any clock says. */
  orders: { key: number; value: unknown; indexes: { orderId: string } };
  tokens: { key: string; value: TokenCount };
  probe: { key: string; value: unknown };
}

type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** Something on the shelf that this release cannot read. It is kept as it is. */
export interface Unreadable {
  key: number;
  value: unknown;
}

export interface Contents {
  /** Oldest first. */
  entries: Entry[];
  unreadable: Unreadable[];
}

function open(name: string, onClosed: () => void): Promise<IDBPDatabase<Schema>> {
  return new Promise((resolve, reject) => {
    const opening = openDB<Schema>(name, 1, {
      upgrade(db) {
        db.createObjectStore('orders', { autoIncrement: true }).createIndex('orderId', 'sale.orderId');
        db.createObjectStore('tokens');
        db.createObjectStore('probe');
      },
      blocking: () => void opening.then((db) => db.close()).then(onClosed),
      terminated: onClosed,
    });
    const timer = setTimeout(() => reject(new Error('IndexedDB did not open.')), OPEN_TIMEOUT_MS);
    void opening.then(resolve, reject).then(() => clearTimeout(timer));
  });
}

async function find(tx: Transaction, orderId: string): Promise<{ key: number; entry: Entry } | null> {
  for await (const { primaryKey, value } of tx.objectStore('orders').index('orderId').iterate(orderId)) {
    const entry = entrySchema.safeParse(value).data;
    if (entry) return { key: primaryKey, entry };
  }
  return null;
}

async function withToken(tx: Transaction, entry: Entry): Promise<Waiting> {
  if (isWaiting(entry)) return entry;
  const tokens = tx.objectStore('tokens');
  const next = nextCount(await tokens.get(entry.letter), entry.sale);
  await tokens.put(next, entry.letter);
  return { ...entry, tokenLabel: `${entry.letter}${next.count}` };
}

/**
 * Where orders lie until the hub has them. Each method is one transaction, which is all the lock that tabs need,
 * and resolves once that is on disk. Any of them rejects if the browser will not store.
 */
export class Shelf {
  private readonly name: string;
  private readonly onChange: () => Promise<void>;
  private opened: Promise<IDBPDatabase<Schema>> | null = null;

  constructor(name: string, onChange: () => Promise<void>) {
    this.name = name;
    this.onChange = onChange;
  }

  contents(): Promise<Contents> {
    return this.using(async (db) => {
      const { store } = db.transaction('orders');
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      const read = keys.map((key, place) => ({ key, value: values[place] }));
      const contents: Contents = { entries: [], unreadable: [] };
      for (const each of read) {
        const entry = entrySchema.safeParse(each.value).data;
        if (entry) contents.entries.push(entry);
        else contents.unreadable.push(each);
      }
      return contents;
    });
  }

  /** Writes something the size of the order to come, and takes it out again. */
  async probe(sample: unknown): Promise<void> {
    await this.using(async (db) => {
      await db.put('probe', sample, 'probe');
      await db.delete('probe', 'probe');
    });
  }

  /** Adds an order, or what is new about one that is here. Resolves to it as it now lies. */
  put(entry: Entry): Promise<Entry> {
    return this.upsert(entry, (_, whole) => Promise.resolve(whole));
  }

  /** As `put`, and gives it a lettered token if it has none. */
  hold(entry: Entry): Promise<Waiting> {
    return this.upsert(entry, withToken);
  }

  /** Null removes the order. Resolves to what is left of it, if it was here. */
  change(orderId: string, edit: (entry: Entry) => Entry | null): Promise<Entry | null> {
    return this.write(async (tx) => {
      const found = await find(tx, orderId);
      if (!found) return null;
      const orders = tx.objectStore('orders');
      const edited = edit(found.entry);
      await (edited ? orders.put(edited, found.key) : orders.delete(found.key));
      return edited;
    });
  }

  discard({ key }: Unreadable): Promise<void> {
    return this.write((tx) => tx.objectStore('orders').delete(key));
  }

  private upsert<Kept extends Entry>(
    entry: Entry,
    finish: (tx: Transaction, whole: Entry) => Promise<Kept>,
  ): Promise<Kept> {
    return this.write(async (tx) => {
      const checked = entrySchema.parse(entry);
      const found = await find(tx, checked.sale.orderId);
      const kept = await finish(tx, found ? merged(found.entry, checked) : checked);
      await tx.objectStore('orders').put(kept, found?.key);
      return kept;
    });
  }

  private async write<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const [result] = await this.using((db) => {
      const tx = db.transaction(STORES, 'readwrite', { durability: 'strict' });
      return Promise.all([work(tx), tx.done]);
    });
    await this.onChange();
    return result;
  }

  private async using<Result>(work: (db: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    const opened = (this.opened ??= open(ownName(this.name), () => (this.opened = null)));
    try {
      return await work(await opened);
    } catch (error) {
      // Browsers drop a sleeping page's connection without a word, so the next try starts afresh.
      if (this.opened === opened) this.opened = null;
      void opened.then(
        (db) => db.close(),
        () => undefined,
      );
      throw error;
    }
  }
}
