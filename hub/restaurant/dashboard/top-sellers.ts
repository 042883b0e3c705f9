import type { Reader } from '#core/db/reader.ts';
import type { TopSellingItem } from '#shared/api/dashboard.ts';
import { fromMenuPrice } from '#shared/money/money.ts';

export const TOP_SELLERS = 10;

export async function describeTopSellers(
  db: Reader,
  ranked: readonly { menuItemId: string; sold: number }[],
  currency: string,
): Promise<TopSellingItem[]> {
  const top: TopSellingItem[] = [];
  for (const { menuItemId, sold: ordersCount } of ranked) {
    // A till that was out of reach can hand in an item that a restored hub never had.
    const item = await db.find('menuItems', menuItemId);
    const price = item ? fromMenuPrice(item.price, currency) : 0;
    top.push({ id: menuItemId, title: item?.title ?? 'Not on the menu', price, ordersCount });
  }
  return top;
}
