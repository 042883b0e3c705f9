import { noticeFrame, type Audience } from '#core/live/audience.ts';
import type { Screen } from '#core/live/screen.ts';
import { IDLE_CART, type CartView } from '#shared/live/cart-view.ts';

const IDLE = noticeFrame({ type: 'cart', cart: IDLE_CART });

/** One socket of a till. A till that reconnects may have two for a while. */
export interface TillAtWork {
  tenantId: string;
  tillId: string;
}

interface Follower {
  /** The cart is null as a till arrives. */
  shows: (till: TillAtWork, cart: CartView | null) => void;
  left: (till: TillAtWork) => void;
}

const keyOf = ({ tenantId, tillId }: TillAtWork): string => `${tenantId} ${tillId}`;

/** The cart being rung is not a command. The latest from each till is held in memory, while that till is there. */
export class CartRelay {
  private readonly sockets = new Map<string, Set<TillAtWork>>();
  private readonly latest = new Map<string, { from: TillAtWork; cart: Buffer }>();
  private follower: Follower | undefined;
  private readonly audience: Audience;

  constructor(audience: Audience) {
    this.audience = audience;
  }

  /** Hears what the tills connected to this server do. */
  follow(follower: Follower): void {
    this.follower = follower;
  }

  /** For a till's socket on this server. */
  connect(till: TillAtWork): { show: (cart: CartView) => void; leave: () => void } {
    this.arrive(till);
    this.follower?.shows(till, null);
    return {
      show: (cart) => {
        this.show(till, cart);
        this.follower?.shows(till, cart);
      },
      leave: () => {
        this.leave(till);
        this.follower?.left(till);
      },
    };
  }

  isOnline(tenantId: string, tillId: string): boolean {
    return this.sockets.has(keyOf({ tenantId, tillId }));
  }

  cartFor({ subscription: { caller, till = '' } }: Screen): Buffer {
    return this.latest.get(keyOf({ tenantId: caller.tenantId, tillId: till }))?.cart ?? IDLE;
  }

  arrive(till: TillAtWork): void {
    this.sockets.set(keyOf(till), (this.sockets.get(keyOf(till)) ?? new Set()).add(till));
  }

  show(till: TillAtWork, view: CartView): void {
    const cart = noticeFrame({ type: 'cart', cart: view });
    this.latest.set(keyOf(till), { from: till, cart });
    this.relay(till, cart);
  }

  leave(till: TillAtWork): void {
    const key = keyOf(till);
    this.sockets.get(key)?.delete(till);
    if (this.sockets.get(key)?.size === 0) this.sockets.delete(key);
    // A till that has gone must not leave a guest's cart on show.
    if (this.latest.get(key)?.from !== till) return;
    this.latest.delete(key);
    this.relay(till, IDLE);
  }

  private relay({ tenantId, tillId }: TillAtWork, cart: Buffer): void {
    for (const screen of this.audience.screensOf(tenantId)) {
      if (screen.subscription.view === 'customer' && screen.subscription.till === tillId) screen.send(cart);
    }
  }
}
