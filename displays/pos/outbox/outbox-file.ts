import * as z from 'zod';
import { texts } from '../texts.ts';
import { entrySchema, type Entry } from './entry.ts';
import type { Contents } from './shelf.ts';

const FORMAT = 'servery-waiting-orders';

const file = z.object({ format: z.literal(FORMAT), orders: z.array(z.unknown()) });

export interface Loaded {
  entries: Entry[];
  /** Each names a part of the file that could not be read. The rest still counts. */
  problems: string[];
}

/** What cannot be read here goes in too: a later release, or a person, may make sense of it. */
export function writeOutboxFile({ entries, unreadable }: Contents): string {
  const orders = [...entries, ...unreadable.map(({ value }) => value)];
  return JSON.stringify({ format: FORMAT, orders }, null, 2);
}

function ordersIn(text: string): unknown[] | null {
  try {
    return file.parse(JSON.parse(text)).orders;
  } catch {
    return null;
  }
}

export function readOutboxFile(text: string): Loaded {
  const orders = ordersIn(text);
  if (!orders) return { entries: [], problems: [texts.outboxFile.notOne] };
  const read = orders.map((order) => entrySchema.safeParse(order));
  return {
    // What another hub said of an order is no reason to hold it back from this one.
    entries: read.flatMap(({ data }) => (data ? { ...data, trouble: null } : [])),
    problems: read.flatMap(({ error }, place) => {
      const path = error?.issues[0]?.path;
      if (!path) return [];
      if (path[0] === 'version') return texts.outboxFile.otherRelease(place + 1);
      return texts.outboxFile.damaged(place + 1, z.core.toDotPath(path));
    }),
  };
}
