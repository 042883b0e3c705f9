import { create } from 'zustand';
import { servedBy } from '#kit/api/served-by.ts';
import { currentUser, userMay, useSession } from '#kit/api/session.ts';
import { ownRestaurant } from '#kit/device/own-restaurant.ts';
import { offlineSalesApi } from '#shared/api/offline-sales.ts';
import { isWaiting, type Waiting } from './entry.ts';
import { hubLine } from './hub-line.ts';
import { Outbox } from './outbox.ts';
import { Shelf, type Unreadable } from './shelf.ts';

const NAME = 'servery.outbox';
const RETRY_MS = 3000;

interface OutboxView {
  /** Oldest first; null until the shelf has been read. */
  waiting: Waiting[] | null;
  unreadable: Unreadable[];
  /** False while the browser is known not to store orders. */
  stores: boolean;
}

/** The same in every tab of this browser, whoever of the restaurant is signed in. */
export const useOutbox = create<OutboxView>(() => ({ waiting: null, unreadable: [], stores: true }));

export const countOf = ({ waiting, unreadable }: OutboxView): number =>
  (waiting?.length ?? 0) + unreadable.length;

const otherTabs = typeof BroadcastChannel === 'undefined' ? null : new BroadcastChannel(NAME);

export const shelf: Shelf = new Shelf(NAME, () => {
  otherTabs?.postMessage(null);
  return look();
});
export const outbox = new Outbox(shelf, hubLine);

async function look(): Promise<void> {
  try {
    const { entries, unreadable } = await shelf.contents();
    const seen = { waiting: entries.filter(isWaiting), unreadable };
    // Most sales pass through with nothing to show for it, and need not draw the till again.
    const { waiting, unreadable: before } = useOutbox.getState();
    if (!waiting || waiting.length + before.length + seen.waiting.length + unreadable.length > 0)
      useOutbox.setState(seen);
  } catch {
    useOutbox.setState({ stores: false });
  }
}

/** Finds out, before any money is taken, whether an order like this one could be kept. */
export async function checkStorage(sample: unknown): Promise<void> {
  const stores = await shelf.probe(sample).then(
    () => true,
    () => false,
  );
  useOutbox.setState({ stores });
}

export function deliverWaiting(): void {
  if (!userMay(currentUser(), offlineSalesApi.replay.access)) return;
  outbox.deliver().catch(() => useOutbox.setState({ stores: false }));
}

let started = false;

/** From now on this page shows what waits, and sends it whenever someone who may sell is signed in. */
export function startOutbox(): void {
  // Each of the cloud's restaurants has its own shelf, so there is none to open until one has signed in.
  if (started || (servedBy === 'cloud' && !ownRestaurant())) return;
  started = true;
  otherTabs?.addEventListener('message', () => void look());
  void look().then(deliverWaiting);
  setInterval(deliverWaiting, RETRY_MS);
  useSession.subscribe((now, before) => now.state !== before.state && deliverWaiting());
}

export function waitingOrder(orderId: string, view = useOutbox.getState()): Waiting | undefined {
  return view.waiting?.find(({ sale }) => sale.orderId === orderId);
}
