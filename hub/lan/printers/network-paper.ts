import type { OrderItemRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import type { LoadedOrder } from '#restaurant/orders/load-orders.ts';
import type { Paper } from '#restaurant/paper.ts';
import { readPrintSettings } from '#restaurant/settings/store.ts';
import { goesOnTicket } from '#shared/paper/ticket-slip.ts';
import { readPrinters } from './jobs.ts';
import { queueForKitchen } from './kitchen-jobs.ts';
import type { Spooler } from './spooler/spooler.ts';
import { counterOf } from './till-printers.ts';

const isInKitchen = (item: OrderItemRow): boolean => goesOnTicket(item) && item.status !== 'delivered';

/** A sale only queues jobs. The spooler lays them out and sends them once the sale has been answered. */
export function networkPaper(spooler: Spooler): Paper {
  const queueTicket = (db: Writer, { id: subjectId, items }: LoadedOrder): Promise<void> =>
    queueForKitchen(db, spooler, items.filter(goesOnTicket), { kind: 'ticket', subjectId });

  return {
    async networkPrinters(db) {
      const roles = (await readPrinters(db)).map(({ role }) => role);
      return { kitchen: roles.includes('kitchen'), receipt: roles.includes('receipt') };
    },

    async printShift({ db }, report, tillId) {
      const { receipts } = await counterOf(db, tillId);
      if (receipts) await spooler.queue(db, [receipts], report);
      return receipts !== undefined;
    },

    async openDrawer({ db }, tillId) {
      const { drawer } = await counterOf(db, tillId);
      if (drawer) spooler.openDrawer(db, drawer);
      return drawer !== undefined;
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

    itemsCancelled: ({ db }, subjectId, items) =>
      queueForKitchen(db, spooler, items.filter(isInKitchen), { kind: 'cancel', subjectId }),

    tellKitchen({ db }, { id: subjectId }, items, news) {
      // There is no hurrying what is held, or made already.
      const concerned =
        news.kind === 'rush' ? items.filter(({ held, status }) => !held && status !== 'completed') : items;
      return queueForKitchen(db, spooler, concerned.filter(isInKitchen), {
        kind: 'news',
        subjectId,
        news: { ...news, at: db.now },
      });
    },

    async creditIssued({ db }, { creditNoteId, inCash, tillId }) {
      const { receipts, drawer } = await counterOf(db, tillId);
      if (inCash && drawer) spooler.openDrawer(db, drawer);
      if (receipts && (await readPrintSettings(db)).isEnablePrint)
        await spooler.queue(db, [receipts], { kind: 'creditNote', subjectId: creditNoteId });
    },

    async billPaid({ db }, { invoiceIds, inCash, tillId }) {
      const { receipts, drawer } = await counterOf(db, tillId);
      if (inCash && drawer) spooler.openDrawer(db, drawer);
      if (receipts && (await readPrintSettings(db)).isEnablePrint)
        for (const subjectId of invoiceIds)
          await spooler.queue(db, [receipts], { kind: 'receipt', subjectId });
    },
  };
}
