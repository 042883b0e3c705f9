import { ChefHat, ChevronLeft, ShoppingBasket, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { Placard } from '#kit/ui/placard.tsx';
import { formatMoney } from '#shared/money/money.ts';
import type { Shortage } from '#shared/orders/portions.ts';
import type { Intent } from '../checkout/checkout-machine.ts';
import { checkout, useCheckout } from '../checkout/checkout.ts';
import { SentCard } from '../checkout/sent-card.tsx';
import { CartCourses } from '../courses/cart-courses.tsx';
import { choicesFor } from '../courses/choices.ts';
import { GuestFields } from '../guest/guest-fields.tsx';
import type { Shop } from '../live.ts';
import { useOutOfReach } from '../offline/reach.ts';
import { BillTotals } from '../payment/bill-totals.tsx';
import { texts } from '../texts.ts';
import type { Open } from '../till/open-dialog.ts';
import { CartLine } from './cart-line.tsx';
import { deliveryTypeOf, itemCount } from './cart.ts';
import type { PricedCart } from './price-cart.ts';
import styles from './cart-panel.module.css';

const ICONS = { send: ChefHat, pay: Wallet };

interface CartPanelProps {
  shop: Shop;
  priced: PricedCart;
  /** By menu item. */
  shortages: ReadonlyMap<string, Shortage>;
  open: Open;
  /** On a narrow screen the cart is a bar under the menu, until it is brought to the front. */
  inFront: boolean;
  onInFront: (inFront: boolean) => void;
}

export function CartPanel({ shop, priced, shortages, open, inFront, onInFront }: CartPanelProps): ReactNode {
  const { cart, sold } = useCheckout(({ context }) => context);
  const { bill, unsellable } = priced;
  const deliveryType = deliveryTypeOf(cart, shop.storeSettings);
  // Customers are on file at the hub, and no sale waits for that.
  const needsCustomer = !useOutOfReach() && shop.storeSettings.requireCustomer;
  const [shortage] = shortages.values();
  const empty = cart.lines.length === 0;
  const { courses, seats } = choicesFor(cart, shop);
  const movable = courses + seats > 0;

  const stopWith = (problem: string): void => {
    toast.error(problem, { id: 'cart' });
    onInFront(!empty);
  };
  const review = (intent: Intent): void => {
    if (empty) stopWith(texts.cart.empty);
    else if (unsellable) stopWith(texts.cart.fixFirst(unsellable.title));
    else if (shortage) stopWith(shortage.message);
    else if (deliveryType === 'delivery' && !cart.deliveryAddress.trim()) stopWith(texts.guest.needsAddress);
    else if (deliveryType === 'dinein' && needsCustomer && !cart.customer && !cart.tabId)
      open({ name: 'customer', neededTo: intent });
    else checkout.send({ type: 'review', intent });
  };
  // A table pays at the end; everyone else pays first.
  const [usual, other] = deliveryType === 'dinein' ? (['send', 'pay'] as const) : (['pay', 'send'] as const);

  return (
    <section className={classes(styles.cart, !inFront && styles.behind)} aria-label={texts.cart.label}>
      <p className="visually-hidden" role="status">
        {sold && texts.checkout.announceToken(sold.tokenLabel)}
      </p>
      <div className={styles.back}>
        <Button tone="quiet" icon={ChevronLeft} onClick={() => onInFront(false)}>
          {texts.cart.hide}
        </Button>
        <h1>{texts.cart.label}</h1>
      </div>
      <div className={styles.guest}>
        <GuestFields cart={cart} shop={shop} open={open} />
      </div>
      {sold ? (
        <SentCard sold={sold} settings={shop} />
      ) : (
        <div className={styles.lines}>
          {empty ? (
            <Placard icon={ShoppingBasket} title={texts.cart.emptyTitle} text={texts.cart.emptyHint} />
          ) : (
            <CartCourses lines={priced.lines}>
              {(each) => (
                <CartLine
                  key={each.line.key}
                  {...each}
                  onlyLeft={shortages.get(each.line.itemId)?.left}
                  currency={bill.currency}
                  {...{ movable, open }}
                />
              )}
            </CartCourses>
          )}
        </div>
      )}
      <div className={styles.foot}>
        <div className={styles.totals}>
          <BillTotals bill={bill} />
        </div>
        <div className={styles.actions}>
          <button type="button" className={styles.peek} onClick={() => onInFront(true)}>
            <small>
              {texts.cart.show} · {texts.items(itemCount(cart.lines))}
            </small>
            <strong>{formatMoney(bill.total, bill.currency)}</strong>
          </button>
          <Button
            className={styles.other}
            onClick={() => (empty ? stopWith(texts.cart.empty) : open({ name: 'saveDraft' }))}
          >
            {texts.cart.draft}
          </Button>
          <Button className={styles.other} icon={ICONS[other]} onClick={() => review(other)}>
            {texts.cart[other]}
          </Button>
          <Button
            className={styles.usual}
            tone="primary"
            size="large"
            icon={ICONS[usual]}
            onClick={() => review(usual)}
          >
            {texts.cart[usual]}
          </Button>
        </div>
      </div>
    </section>
  );
}
