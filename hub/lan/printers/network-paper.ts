import type { OrderItemRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import type { Paper } from '#restaurant/paper.ts';
import { readPrintSettings } from '#restaurant/settings/store.ts';
import { goesOnTicket } from '#shared/paper/ticket-slip.ts';
import { printersFor, queueJob, readPrinters } from './jobs.ts';

async function queueTicket(db: Writer, subjectId: string, items: readonly OrderItemRow[]): Promise<void> {
  if (items.some(goesOnTicket))
    await queueJob(db, printersFor('ticket', await readPrinters(db)), { kind: 'ticket', subjectId });
}

/** A sale only queues jobs. The spooler lays them out and sends them once the sale has been answered. */
export const NETWORK_PAPER: Paper = {
  async networkPrinters(db) {
    const roles = (await readPrinters(db)).map(({ role }) => role);
    return { kitchen: roles.includes('kitchen'), receipt: roles.includes('receipt') };
  },

  async orderPlaced({ db }, { id: subjectId, items }) {
    await queueTicket(db, subjectId, items);
    const counter = printersFor('token', await readPrinters(db));
    if (counter.length === 0) return;
    const { isEnablePrint, printToken } = await readPrintSettings(db);
    if (isEnablePrint && printToken) await queueJob(db, counter, { kind: 'token', subjectId });
  },

  orderReplayed: ({ db }, { id, items }) => queueTicket(db, id, items),

  async billPaid({ db }, subjectId) {
    if (!(await readPrintSettings(db)).isEnablePrint) return;
    await queueJob(db, printersFor('receipt', await readPrinters(db)), { kind: 'receipt', subjectId });
  },
};
