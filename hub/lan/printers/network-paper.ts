import type { Writer } from '#core/db/writer.ts';
import type { LoadedOrder } from '#restaurant/orders/load-orders.ts';
import type { Paper } from '#restaurant/paper.ts';
import { readPrintSettings } from '#restaurant/settings/store.ts';
import { goesOnTicket } from '#shared/paper/ticket-slip.ts';
import { kitchenPrinters, readPrinters } from './jobs.ts';
import type { Spooler } from './spooler/spooler.ts';
import { counterOf } from './till-printers.ts';

/** A sale only queues jobs. The spooler lays them out and sends them once the sale has been answered. */
export function networkPaper(spooler: Spooler): Paper {
  async function queueTicket(db: Writer, { id: subjectId, items }: LoadedOrder): Promise<void> {
    if (items.some(goesOnTicket))
      await spooler.queue(db, await kitchenPrinters(db), { kind: 'ticket', subjectId });
  }

  return {
    async networkPrinters(db) {
      const roles = (await readPrinters(db)).map(({ role }) => role);
      return { kitchen: roles.includes('kitchen'), receipt: roles.includes('receipt') };
    },

    async orderPlaced({ db }, order, tillId) {
      await queueTicket(db, order);
      const { receipts } = await counterOf(db, tillId);
      if (!receipts) return;
      const { isEnablePrint, printToken } = await readPrintSettings(db);
      if (isEnablePrint && printToken)
        await spooler.queue(db, [receipts], { kind: 'token', subjectId: order.id });
    },

    orderReplayed: ({ db }, order) => queueTicket(db, order),

    async itemsCancelled({ db }, subjectId, items) {
      const itemIds = items
        .filter((item) => goesOnTicket(item) && item.status !== 'delivered')
        .map(({ id }) => id);
      if (itemIds.length > 0)
        await spooler.queue(db, await kitchenPrinters(db), { kind: 'cancel', subjectId, itemIds });
    },

    async billPaid({ db }, { invoiceId, inCash, tillId }) {
      const { receipts, drawer } = await counterOf(db, tillId);
      if (inCash && drawer) spooler.openDrawer(db, drawer);
      if (receipts && (await readPrintSettings(db)).isEnablePrint)
        await spooler.queue(db, [receipts], { kind: 'receipt', subjectId: invoiceId });
    },
  };
}
