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
    const { id, title, price } = await db.get('menuItems', menuItemId);
    top.push({ id, title, price: fromMenuPrice(price, currency), ordersCount });
  }
  return top;
}
