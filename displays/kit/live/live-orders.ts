import type * as z from 'zod';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import type { OrderMessage, View } from '#shared/live/protocol.ts';
import { setHubTime } from './hub-clock.ts';
import { LiveConnection, type UnreadMessage } from './live-connection.ts';

const ORDER_MESSAGE_TYPES = ['snapshot', 'new_order', 'order_update'];

interface Entry {
  id: string;
  date: number;
  tokenNo: number;
}

export interface LiveOrdersOptions<Order> {
  view: View;
  /** `orderMessage` or `boardMessage`. */
  message: z.ZodType<OrderMessage<Order>>;
  /** Orders that fail this are forgotten, so a screen that runs for days does not grow. */
  keep: (order: Order) => boolean;
}

type ChangeListener<Order> = (order: Order, before: Order | undefined) => void;

const oldestFirst = (a: Entry, b: Entry): number => a.date - b.date || a.tokenNo - b.tokenNo;

/** A connection that also keeps the screen's orders, applying each change as it is broadcast. */
export class LiveOrders<Order extends Entry> extends LiveConnection {
  /** Oldest first; null until the first snapshot. An order that did not change keeps its identity. */
  readonly useOrders: UseBoundStore<StoreApi<readonly Order[] | null>> = create<readonly Order[] | null>(
    () => null,
  );
  private readonly changeListeners = new Set<ChangeListener<Order>>();
  private seenSeq: number | undefined;
  private readonly options: LiveOrdersOptions<Order>;

  constructor(options: LiveOrdersOptions<Order>) {
    super({ view: options.view });
    this.options = options;
    this.onNotice((notice) => {
      if (notice.type === 'heartbeat') this.reach(notice.seq);
    });
  }

  /** How far into the hub's log the orders on show are up to date. */
  get seq(): number | undefined {
    return this.seenSeq;
  }

  /** For every order that arrives or changes after the first snapshot. `before` is undefined for a new one. */
  onChange(listener: ChangeListener<Order>): () => void {
    this.changeListeners.add(listener);
    return () => this.changeListeners.delete(listener);
  }

  /** Starts again from a snapshot, and resolves when it has come. For a Refresh button. */
  reload(): Promise<void> {
    this.query = { ...this.query, cursor: undefined, logId: undefined };
    return this.redial();
  }

  protected override receive(unread: UnreadMessage): void {
    if (!ORDER_MESSAGE_TYPES.includes(unread.type)) return super.receive(unread);
    const message = this.options.message.parse(unread);
    const before = this.useOrders.getState();
    const arrived = message.type === 'snapshot' ? message.orders : [message.order];
    const others =
      message.type === 'snapshot' ? [] : (before ?? []).filter(({ id }) => id !== message.order.id);

    this.reach(message.seq);
    if (message.type === 'snapshot') {
      this.query.logId = message.logId;
      setHubTime(message.now);
    }
    this.useOrders.setState([...others, ...arrived.filter(this.options.keep)].sort(oldestFirst), true);

    if (!before) return;
    for (const order of arrived) {
      const known = before.find(({ id }) => id === order.id);
      for (const listener of this.changeListeners) listener(order, known);
    }
  }

  private reach(seq: number): void {
    this.seenSeq = seq;
    this.query = { ...this.query, cursor: seq };
  }
}
