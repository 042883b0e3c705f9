import type { Routing } from '#shared/api/station-settings.ts';
import { groupBy } from '#shared/group-by.ts';

/** `madeAt` is its own station, or else its category's. */
export type RoutedItem = Routing['items'][number] & { madeAt: string | null };

/** A category with its items. Those that have no category come last, on a shelf of their own. */
export interface Shelf {
  category: Routing['categories'][number] | null;
  items: RoutedItem[];
}

export function shelvesOf({ categories, items }: Routing): Shelf[] {
  const byCategory = groupBy(items, ({ categoryId }) => categoryId);
  return [...categories, ...(byCategory.has(null) ? [null] : [])].map((category) => ({
    category,
    items: (byCategory.get(category?.id ?? null) ?? []).map((item) => ({
      ...item,
      madeAt: item.stationId ?? category?.stationId ?? null,
    })),
  }));
}

/** How many items a station makes, or with null how many the kitchen makes that have no station. */
export function countAt(shelves: readonly Shelf[], stationId: string | null): number {
  return shelves
    .flatMap(({ items }) => items)
    .filter((item) => !item.noPreparation && item.madeAt === stationId).length;
}
