import { Armchair, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { texts as kitTexts } from '#kit/texts.ts';
import { classes } from '#kit/ui/classes.ts';
import { DELIVERY_TYPES } from '#shared/orders/order-machine.ts';
import { placeKey } from '#shared/orders/place.ts';
import { deliveryTypeOf, serveAs, type Cart } from '../cart/cart.ts';
import { editCart } from '../checkout/checkout.ts';
import type { Shop } from '../live.ts';
import { TabFields } from '../tabs/tab-fields.tsx';
import { texts } from '../texts.ts';
import type { Open } from '../till/open-dialog.ts';
import { chooseArea, useArea } from './area.ts';
import { tableNameOf } from './describe-guest.ts';
import styles from './guest-fields.module.css';

// As much as the hub takes.
const MAX_LENGTH = { callName: 60, deliveryAddress: 300 };

function CartText({ cart, field }: { cart: Cart; field: keyof typeof MAX_LENGTH }): ReactNode {
  return (
    <input
      className={classes(styles.control, field === 'deliveryAddress' && styles.wide)}
      dir="auto"
      autoComplete="off"
      aria-label={texts.guest[field]}
      placeholder={texts.guest[field]}
      maxLength={MAX_LENGTH[field]}
      value={cart[field]}
      onChange={({ target }) => editCart((now) => ({ ...now, [field]: target.value }))}
    />
  );
}

/** Who the order is for, and where it goes. */
export function GuestFields({ cart, shop, open }: { cart: Cart; shop: Shop; open: Open }): ReactNode {
  const deliveryType = deliveryTypeOf(cart, shop.storeSettings);
  const { areas, area } = useArea(shop.storeTables);
  const customerName = cart.customer?.name ?? texts.guest.walkIn;
  return (
    <div className={styles.fields}>
      <div className={styles.types} role="group" aria-label={texts.guest.orderType}>
        {DELIVERY_TYPES.map((type) => (
          <button
            key={type}
            type="button"
            aria-pressed={type === deliveryType}
            onClick={() => editCart((now) => serveAs(now, type))}
          >
            {kitTexts.deliveryTypes[type]}
          </button>
        ))}
      </div>
      {deliveryType === 'dinein' && (
        <>
          <select
            className={styles.control}
            aria-label={texts.tables.area}
            value={area ?? ''}
            onChange={({ target }) => chooseArea(target.value || null)}
          >
            <option value="">{texts.tables.allAreas}</option>
            {areas.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
          <button
            type="button"
            className={classes(styles.picker, cart.tableId && styles.picked)}
            onClick={() => open({ name: 'tables' })}
          >
            <Armchair size={18} aria-hidden />
            <span>{tableNameOf(cart, shop) ?? texts.tables.title}</span>
          </button>
        </>
      )}
      <button
        type="button"
        className={classes(styles.picker, cart.customer && styles.picked, placeKey(cart) && styles.wide)}
        aria-label={texts.guest.customer(customerName)}
        onClick={() => open({ name: 'customer' })}
      >
        <UserRound size={18} aria-hidden />
        <span dir="auto">{customerName}</span>
      </button>
      {!placeKey(cart) && <CartText cart={cart} field="callName" />}
      {deliveryType === 'delivery' && <CartText cart={cart} field="deliveryAddress" />}
      {(shop.houseRules.tabs || cart.tabId) && <TabFields {...{ cart, shop, open }} />}
    </div>
  );
}
