import { texts as kitTexts } from '#kit/texts.ts';
import { deliveryTypeOf, type Cart } from '../cart/cart.ts';
import type { Shop } from '../live.ts';
import { tabTexts } from '../tabs/texts.ts';
import { texts } from '../texts.ts';

export function tableNameOf({ tableId }: Cart, shop: Shop): string | null {
  if (!tableId) return null;
  const table = shop.storeTables.find(({ id }) => id === tableId);
  return table ? texts.tables.named(table.tableTitle) : texts.tables.gone;
}

/** "Dine-in · Table G1 · Asha" */
export function describeGuest(cart: Cart, shop: Shop): string {
  const type = kitTexts.deliveryTypes[deliveryTypeOf(cart, shop.storeSettings)];
  const called = cart.tabId ? tabTexts.named(cart.callName) : cart.callName.trim();
  return [type, tableNameOf(cart, shop) ?? called, cart.customer?.name].filter(Boolean).join(' · ');
}
