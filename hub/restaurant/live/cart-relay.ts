import { noticeFrame, type Audience } from '#core/live/audience.ts';
import type { Screen } from '#core/live/screen.ts';
import { IDLE_CART, type CartView } from '#shared/live/cart-view.ts';

const IDLE = noticeFrame({ type: 'cart', cart: IDLE_CART });

const keyOf = ({ subscription }: Screen): string => `${subscription.caller.tenantId} ${subscription.till}`;

/** The cart being rung is not a command. The latest from each till is held in memory, while that till is there. */
export class CartRelay {
  private readonly latest = new Map<string, { from: Screen; cart: Buffer }>();
  private readonly audience: Audience;

  constructor(audience: Audience) {
    this.audience = audience;
  }

  isOnline(tenantId: string, tillId: string): boolean {
    return this.audience
      .screensOf(tenantId)
      .some(({ subscription: { view, till } }) => view === 'orders' && till === tillId);
  }

  cartFor(display: Screen): Buffer {
    return this.latest.get(keyOf(display))?.cart ?? IDLE;
  }

  show(till: Screen, view: CartView): void {
    const cart = noticeFrame({ type: 'cart', cart: view });
    this.latest.set(keyOf(till), { from: till, cart });
    this.relay(till, cart);
  }

  /** A till that has gone must not leave a guest's cart on show. */
  forget(till: Screen): void {
    if (this.latest.get(keyOf(till))?.from !== till) return;
    this.latest.delete(keyOf(till));
    this.relay(till, IDLE);
  }

  private relay({ subscription: from }: Screen, cart: Buffer): void {
    for (const screen of this.audience.screensOf(from.caller.tenantId)) {
      if (screen.subscription.view === 'customer' && screen.subscription.till === from.till)
        screen.send(cart);
    }
  }
}
