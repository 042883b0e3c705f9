import { useMemo } from 'react';
import { portionsIn, READ_PORTIONS } from '#kit/sold-out/read-portions.ts';
import { shortagesIn, type PortionsLeft, type Shortage } from '#shared/orders/portions.ts';
import type { Line } from '../cart/cart.ts';
import { useLastKnown } from '../offline/use-last-known.ts';

/** How many of each dish are left, and the dishes of which the cart holds more. */
export function usePortions(cart: readonly Line[]): {
  portions: PortionsLeft;
  shortages: ReadonlyMap<string, Shortage>;
} {
  const { data } = useLastKnown(READ_PORTIONS);
  const portions = useMemo(() => portionsIn(data), [data]);
  const wanted = cart.map(({ itemId, title, quantity }) => ({ menuItemId: itemId, title, quantity }));
  return { portions, shortages: shortagesIn(wanted, portions) };
}
