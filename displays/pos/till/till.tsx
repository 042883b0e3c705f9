import { ClipboardList, FileClock, Plus } from 'lucide-react';
import { lazy, Suspense, useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import { classes } from '#kit/ui/classes.ts';
import type { MenuItem } from '#shared/api/menu-item.ts';
import { serviceOnRound } from '#shared/bills/service-charge.ts';
import { IDLE_CART } from '#shared/live/cart-view.ts';
import { CartPanel } from '../cart/cart-panel.tsx';
import { addLine, deliveryTypeOf, EMPTY_CART } from '../cart/cart.ts';
import { useDrafts } from '../cart/drafts.ts';
import { priceCart } from '../cart/price-cart.ts';
import { checkout, editCart, termsNow, useCheckout } from '../checkout/checkout.ts';
import { adoptUnanswered } from '../checkout/unanswered.ts';
import { FoodReady } from '../courses/food-ready.tsx';
import { ServingBar } from '../courses/serving-bar.tsx';
import { showCustomer, tillLetter, useTill } from '../customer-display.ts';
import { BarButton, BarLink, TopBar, type CrossLink } from '../frame/screen.tsx';
import { live, type Shop } from '../live.ts';
import { MenuPanel } from '../menu/menu-panel.tsx';
import { usePortions } from '../menu/use-portions.ts';
import { useOutOfReach } from '../offline/reach.ts';
import { texts } from '../texts.ts';
import type { OpenDialog } from './open-dialog.ts';
import { ReadyTokens } from './ready-tokens.tsx';
import styles from './till.module.css';

// Always mounted, so it is fetched straight after first paint and no dialog waits on the hub.
const TillDialogs = lazy(() => import('./till-dialogs.tsx'));

interface TillProps {
  shop: Shop;
  reread: () => void;
  ordersLink: CrossLink;
  account: ReactNode;
}

export function Till({ shop, reread, ordersLink, account }: TillProps): ReactNode {
  const { menuItems, storeSettings } = shop;
  const till = useTill();
  const outOfReach = useOutOfReach();
  const { cart, intent, refusal } = useCheckout(({ context }) => context);
  const ringing = useCheckout((snapshot) => snapshot.matches('ringing'));
  const [dialog, open] = useState<OpenDialog | null>(null);
  const [categoryId, setCategoryId] = useState<string | null>(null);
  const [cartInFront, setCartInFront] = useState(false);
  const draftCount = useDrafts((drafts) => drafts.length);
  const orderCount = live.useOrders((orders) => orders?.length);
  const deliveryType = deliveryTypeOf(cart, storeSettings);
  const service = live.useOrders((orders) =>
    cart.tableId && deliveryType === 'dinein'
      ? serviceOnRound(shop.houseRules, cart, orders?.filter(({ tableId }) => tableId === cart.tableId) ?? [])
      : 0,
  );
  const priced = useMemo(
    () => priceCart(cart.lines, menuItems, storeSettings.currency, deliveryType, service),
    [cart.lines, menuItems, storeSettings.currency, deliveryType, service],
  );
  // An order on its way may itself have taken the last one.
  const { portions, shortages } = usePortions(ringing ? cart.lines : []);

  const paying = !ringing && intent === 'pay';
  useEffect(() => {
    if (!paying) showCustomer(priced.lines.length > 0 ? { stage: 'ringing', ...priced.bill } : IDLE_CART);
  }, [paying, priced]);

  // A refusal most often means that this till's menu is out of date.
  useEffect(() => {
    if (refusal !== null) reread();
  }, [refusal, reread]);

  useEffect(() => {
    const terms = till && termsNow(shop);
    if (terms) adoptUnanswered(terms);
  }, [till, shop]);

  // Once an order's fate is known nothing is left to ask about it, and the next guest starts at the menu.
  useEffect(() => {
    let held = checkout.getSnapshot().context.selling;
    const watch = checkout.subscribe(({ context }) => {
      if (held && !context.selling) {
        open(null);
        if (context.cart.lines.length === 0) setCartInFront(false);
      }
      held = context.selling;
    });
    return () => watch.unsubscribe();
  }, []);

  const ring = useCallback((item: MenuItem) => {
    if (item.openPrice || item.variants.length + item.addons.length > 0)
      return open({ name: 'choices', item });
    const dish = { itemId: item.id, title: item.title, variantId: null, addonsIds: [], notes: null };
    editCart((now) => addLine(now, { ...dish, quantity: 1 }));
  }, []);

  const whereabouts = [(till || outOfReach) && texts.till.name(tillLetter()), storeSettings.storeName];
  return (
    <div className={classes(styles.till, cartInFront && styles.cartInFront)}>
      <div className={styles.counter}>
        <TopBar title={texts.till.title} note={whereabouts.filter(Boolean).join(' · ')}>
          <BarButton icon={Plus} label={texts.till.new} onClick={() => editCart(() => EMPTY_CART)} />
          <BarButton
            icon={FileClock}
            label={texts.till.drafts}
            count={draftCount}
            onClick={() => open({ name: 'drafts' })}
          />
          <BarLink icon={ClipboardList} label={texts.till.orders} count={orderCount} to={ordersLink} />
          {account}
        </TopBar>
        <MenuPanel
          {...{ shop, categoryId, portions }}
          lines={cart.lines}
          onCategory={setCategoryId}
          onFilters={() => open({ name: 'filters' })}
          onSoldOut={() => open({ name: 'soldOut' })}
          onRing={ring}
        />
        <FoodReady settings={shop} />
        <ReadyTokens />
        <ServingBar {...{ cart, shop, open }} />
      </div>
      <CartPanel {...{ shop, priced, shortages, open }} inFront={cartInFront} onInFront={setCartInFront} />
      <Suspense>
        <TillDialogs
          {...{ shop, priced, dialog, categoryId }}
          onCategory={setCategoryId}
          onClose={() => open(null)}
        />
      </Suspense>
    </div>
  );
}
