import { fieldChangedSince } from '#core/changes/change-log.ts';
import type { Reader } from '#core/db/reader.ts';
import type { OrderItemRow, OrderRow } from '#core/db/tables.ts';
import { Refusal } from '#shared/refusal.ts';

// A dish that is sent back returns to a status it had before, so its status alone would let a late tap through.

export async function checkNotSentBack(db: Reader, item: OrderItemRow, seenSeq?: number): Promise<void> {
  if (seenSeq === undefined || item.status !== 'preparing') return;
  if (await fieldChangedSince(db, seenSeq, item.id, 'completedAt'))
    throw new Refusal(409, `${item.title} has since been sent back to be made again.`);
}

export async function checkNotServedSince(db: Reader, item: OrderItemRow, seenSeq?: number): Promise<void> {
  if (seenSeq === undefined || item.status !== 'delivered') return;
  if (await fieldChangedSince(db, seenSeq, item.id, 'status'))
    throw new Refusal(409, `${item.title} has since been handed over.`);
}

export async function checkNotReadyAgain(db: Reader, order: OrderRow, seenSeq?: number): Promise<void> {
  if (seenSeq !== undefined && (await fieldChangedSince(db, seenSeq, order.id, 'readyAt')))
    throw new Refusal(
      409,
      `Token ${order.tokenLabel} has since gone back to the kitchen, and is ready again.`,
    );
}
