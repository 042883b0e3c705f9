import type { OwnersMenuItem } from '#shared/api/menu.ts';
import { isSamePrice, priceText } from './prices.ts';

/** A menu item as its form holds it. An empty id means none. */
export interface ItemValues {
  title: string;
  price: string;
  netPrice: string;
  categoryId: string;
  taxId: string;
  noPreparation: boolean;
}

export function valuesOf(item: OwnersMenuItem, currency: string): ItemValues {
  return {
    title: item.title,
    price: priceText(item.price, currency),
    netPrice: priceText(item.netPrice, currency),
    categoryId: item.categoryId ?? '',
    taxId: item.taxId ?? '',
    noPreparation: item.noPreparation,
  };
}

/** The fields of `typed` that say something else than `saved`, or null when none does. */
export function editsTo(saved: ItemValues, typed: ItemValues): Partial<ItemValues> | null {
  const { title, price, netPrice, categoryId, taxId, noPreparation } = typed;
  const edits = {
    ...(title.trim() !== saved.title && { title }),
    ...(!isSamePrice(price, saved.price) && { price }),
    ...(!isSamePrice(netPrice, saved.netPrice) && { netPrice }),
    ...(categoryId !== saved.categoryId && { categoryId }),
    ...(taxId !== saved.taxId && { taxId }),
    ...(noPreparation !== saved.noPreparation && { noPreparation }),
  };
  return Object.keys(edits).length > 0 ? edits : null;
}
