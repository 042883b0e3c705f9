import { createActor, type Actor } from 'xstate';
import type { Server } from '#core/server.ts';
import { Turns } from '#core/turns.ts';
import { readPrinters } from './jobs.ts';
import { printNextJob } from './print-next-job.ts';
import { queueMachine, type Attempt } from './queue-machine.ts';

// A ticket on its way may finish, or it would print again at the next start.
const STOP_GRACE_MS = 1000;

/** Works through each printer's queue for as long as the hub runs. */
export function runSpooler({ app, database }: Server): void {
  const queues = new Map<string, Actor<typeof queueMachine>>();
  const attempts = new Turns();
  const stopping = new AbortController();
  const shop = { database, connections: new Turns(), talkers: new Set<string>(), signal: stopping.signal };

  function openQueue(tenantId: string, printerId: string): void {
    const printNext = (): Promise<Attempt> =>
      attempts
        .take(printerId, () => printNextJob(shop, tenantId, printerId))
        .catch((err: unknown) => {
          app.log.error({ err, printerId }, 'Could not print');
          return 'failed';
        });
    queues.set(printerId, createActor(queueMachine, { input: { printNext } }).start());
  }

  function closeQueue(printerId: string): void {
    queues.get(printerId)?.stop();
    queues.delete(printerId);
  }

  database.onCommit(({ db, writes }) => {
    for (const { tableName, kind, rowId, fields } of writes) {
      if (tableName === 'printJobs' && kind === 'insert')
        queues.get(String(fields.printerId))?.send({ type: 'jobQueued' });
      if (tableName === 'printers' && kind === 'insert') openQueue(db.tenantId, rowId);
      if (tableName === 'printers' && kind === 'delete') closeQueue(rowId);
    }
  });

  app.addHook('onReady', async () => {
    for (const tenantId of await database.tenantIds()) {
      for (const { id } of await readPrinters(database.reader(tenantId))) openQueue(tenantId, id);
    }
  });

  app.addHook('onClose', async () => {
    for (const printerId of queues.keys()) closeQueue(printerId);
    const grace = setTimeout(() => stopping.abort(), STOP_GRACE_MS);
    await attempts.drain();
    clearTimeout(grace);
  });
}
