import { v7 as uuid } from 'uuid';
import * as z from 'zod';
import { call } from '#kit/api/call.ts';
import { stored } from '#kit/device/stored.ts';
import { kitchenApi } from '#shared/api/kitchen.ts';
import { live } from './kitchen-feed.ts';
import { showFailure } from './show-failure.ts';
import { TapQueue, tapSchema, type Tap } from './tap-queue.ts';

function send({ key, step, id, itemIds, seenSeq }: Tap): Promise<unknown> {
  const once = { idempotencyKey: key };
  if (step === 'seen') return call(kitchenApi.seeCancellation, { id }, once);
  if (step === 'collected') return call(kitchenApi.collect, { orderId: id, seenSeq }, once);
  if (step === 'bump' || step === 'recall' || step === 'call')
    return call(kitchenApi[step], { orderId: id, itemIds, seenSeq }, once);
  if (step === 'rush' || step === 'endRush')
    return call(kitchenApi.rush, { orderId: id, rush: step === 'rush' }, once);
  const status = step === 'start' ? 'preparing' : 'completed';
  return call(kitchenApi.moveItem, { id, status, seenSeq }, once);
}

export const taps = new TapQueue({
  send,
  isLost: () => live.useConnection.getState().state === 'lost',
  sayAtOnce: showFailure,
  kept: stored('servery.kitchen.taps', z.array(tapSchema)),
});

// Also when the screen is left, for the back office's other pages.
live.useConnection.subscribe(taps.flush);

export function tap(step: Tap['step'], id: string, about: string, itemIds?: string[]): void {
  taps.add({ key: uuid(), step, id, itemIds, about, seenSeq: live.seq });
}

/** The last unanswered tap on a dish, its ticket's bump or recall included, or on an order as a whole. */
export function lastTapOn(id: string, { waiting } = taps.useTaps.getState()): Tap['step'] | null {
  return waiting.filter((each) => each.itemIds?.includes(id) ?? each.id === id).at(-1)?.step ?? null;
}

interface Unanswered {
  /** A tap is on its way, and should be answered in a moment. */
  isSending: boolean;
  /** The last tap that is being kept waiting. */
  waiting: Tap['step'] | null;
}

/** The taps on one item or order that the hub has not answered. */
export function useUnanswered(id: string): Unanswered {
  const step = taps.useTaps((all) => lastTapOn(id, all));
  const isLate = taps.useTaps((all) => step !== null && all.isLate);
  return { isSending: step !== null && !isLate, waiting: isLate ? step : null };
}
