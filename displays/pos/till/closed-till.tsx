import { ClipboardList, Store, Unplug } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { ViewOnly } from '#kit/hub-link/view-only.tsx';
import { Placard } from '#kit/ui/placard.tsx';
import type { NotSelling } from '#shared/api/not-selling.ts';
import { IDLE_CART } from '#shared/live/cart-view.ts';
import { deliveryTypeOf } from '../cart/cart.ts';
import { priceCart } from '../cart/price-cart.ts';
import { useCheckout } from '../checkout/checkout.ts';
import { showCustomer } from '../customer-display.ts';
import { BarLink, TopBar, type CrossLink } from '../frame/screen.tsx';
import { live, type Shop } from '../live.ts';
import { texts } from '../texts.ts';
import styles from './closed-till.module.css';

const ICONS = { hubIsLinked: Store, replaced: Unplug };

/** Shown in full, so that it can be rung again where orders are taken. */
function KeptCart({ shop }: { shop: Shop }): ReactNode {
  const cart = useCheckout(({ context }) => context.cart);
  const { lines } = priceCart(
    cart.lines,
    shop.menuItems,
    shop.storeSettings.currency,
    deliveryTypeOf(cart, shop.storeSettings),
  );
  if (lines.length === 0) return null;
  return (
    <section className={styles.cart} aria-label={texts.cart.label}>
      <h3>{texts.closed.keptCart}</h3>
      <ul>
        {lines.map(({ line, billed }) => (
          <li key={line.key}>
            <b>{line.quantity}×</b>
            <span>
              <bdi>{line.title}</bdi>
              <small dir="auto">{[...(billed?.details ?? []), line.notes].filter(Boolean).join(', ')}</small>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface ClosedTillProps {
  why: NotSelling;
  shop: Shop;
  ordersLink: CrossLink;
  account: ReactNode;
}

/** Stands in for the till where no order would be taken. It leaves the cart as it is. */
export function ClosedTill({ why, shop, ordersLink, account }: ClosedTillProps): ReactNode {
  const orderCount = live.useOrders((orders) => orders?.length);
  useEffect(() => showCustomer(IDLE_CART), []);
  return (
    <>
      {why === 'hubIsLinked' && <ViewOnly why={why} />}
      <TopBar title={texts.till.title} note={shop.storeSettings.storeName}>
        <BarLink icon={ClipboardList} label={texts.till.orders} count={orderCount} to={ordersLink} />
        {account}
      </TopBar>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long cart must scroll by keyboard */}
      <div className={styles.closed} tabIndex={0}>
        <div>
          <Placard icon={ICONS[why]} {...texts.closed[why]} />
          <KeptCart shop={shop} />
        </div>
      </div>
    </>
  );
}
