import type { Reader } from '#core/db/reader.ts';
import type { OrderItemRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { NetworkPrinters } from '#shared/api/store.ts';
import type { KitchenNews } from '#shared/paper/ticket-slip.ts';
import type { LoadedOrder } from './orders/load-orders.ts';

export interface ShiftPaper {
  kind: 'xReport' | 'zReport';
  /** The shift. */
  subjectId: string;
  reprint: boolean;
}

export interface PaidBill {
  /** None for a part-payment, which only opens the drawer. */
  invoiceIds: readonly string[];
  inCash: boolean;
  tillId?: string | null;
}

export interface IssuedCredit extends Omit<PaidBill, 'invoiceIds'> {
  creditNoteId: string;
}

/**
 * What a sale puts on paper. Called inside the sale's transaction, so that a job is queued exactly when its
 * sale is stored. It must only write rows: a dead printer never delays an order.
 */
export interface Paper {
  networkPrinters(db: Reader): Promise<NetworkPrinters>;
  /** These two answer whether the till has such a printer, or such a drawer. */
  printShift(context: CommandContext, report: ShiftPaper, tillId?: string | null): Promise<boolean>;
  openDrawer(context: CommandContext, tillId: string): Promise<boolean>;
  /** Once per order, after any payment taken with it. */
  orderPlaced(context: CommandContext, order: LoadedOrder, tillId?: string | null): Promise<void>;
  /** For an order sold out of reach. Its guest left the till long ago, so only the kitchen gets paper. */
  orderReplayed(context: CommandContext, order: LoadedOrder): Promise<void>;
  /** The items are as they were before. */
  itemsCancelled(context: CommandContext, orderId: string, items: readonly OrderItemRow[]): Promise<void>;
  /** A short slip with just these items, at their stations. `order` is the one that they are on by now. */
  tellKitchen(
    context: CommandContext,
    order: Pick<LoadedOrder, 'id'>,
    items: readonly OrderItemRow[],
    news: KitchenNews,
  ): Promise<void>;
  creditIssued(context: CommandContext, credit: IssuedCredit): Promise<void>;
  billPaid(context: CommandContext, bill: PaidBill): Promise<void>;
}
