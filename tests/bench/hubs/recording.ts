import { join } from 'node:path';
import { Database } from '#core/db/database.ts';
import { openSqlite } from '#core/db/sqlite.ts';
import { DATABASE_FILE } from '#lan/data-folder.ts';
import type { Batch, Transaction } from '#sync/protocol.ts';
import { nextBatch } from '#sync/send/next-batch.ts';
import { signUp } from '#tests/support/owner.ts';
import { startHubProgram } from '#tests/support/program.ts';
import { benchFolder, typicalOrder } from '../contenders.ts';
import { paidOrder, serve } from '../paid-order.ts';

/** What a real hub sends. */
export interface Recording {
  /** Its restaurant, as at a first link. */
  copy: Transaction[];
  /** One order of three lines: placed and paid, and later handed over. */
  sale: Transaction[];
}

const NO_PEER = '';

export async function recordAHub(): Promise<Recording> {
  const data = benchFolder();
  const hub = await startHubProgram(data);
  const owner = await signUp(hub.url, { serviceStyle: 'counter' });
  const taxId = await owner.addTax('Sales tax', 5, 'exclusive');
  await owner.addItem({
    title: 'Burger',
    price: 8,
    taxId,
    variants: { Double: 11 },
    addons: { Cheese: 1.5 },
  });
  for (const title of ['Fries', 'Salad']) await owner.addItem({ title, price: 3, taxId });

  const database = new Database(openSqlite(join(data, DATABASE_FILE)));
  const [tenantId] = await database.tenantIds();
  async function sentAfter(seq: number | null) {
    const batches: Batch[] = [];
    const start = seq === null ? null : { seq, copyAt: null };
    do batches.push(await nextBatch(database, tenantId, NO_PEER, batches.at(-1)?.to ?? start));
    while (batches.at(-1)?.more);
    return batches.flatMap(({ transactions }) => transactions);
  }

  const copy = await sentAfter(null);
  const paid = await paidOrder(owner, typicalOrder((await owner.get('/pos/init')).menuItems));
  const { seq } = await database.reader(tenantId).tenant();
  await serve(owner, paid);
  const sale = await sentAfter(seq);
  await Promise.all([database.close(), hub.stop()]);
  return { copy, sale };
}
