import { texts as kitTexts } from '#kit/texts.ts';
import { deliveryTypeOf, type Cart } from '../cart/cart.ts';
import type { Shop } from '../live.ts';
import { texts } from '../texts.ts';

export function tableNameOf({ tableId }: Cart, shop: Shop): string | null {
  if (!tableId) return null;
  const table = shop.storeTables.find(({ id }) => id === tableId);
  return table ? texts.tables.named(table.tableTitle) : texts.tables.gone;
}

/** "Dine-in · Table G1 · Asha" */
export function describeGuest(cart: Cart, shop: Shop): string {
  const type = kitTexts.deliveryTypes[deliveryTypeOf(cart, shop.storeSettings)];
  return [type, tableNameOf(cart, shop) ?? cart.callName.trim(), cart.customer?.name]
    .filter(Boolean)
    .join(' · ');
}
