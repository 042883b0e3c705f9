import type { QrItem, QrMenu } from '#shared/api/qr-menu.ts';
import { texts } from './texts.ts';

export interface Section {
  id: string | null;
  title: string;
  items: QrItem[];
}

/** What a search finds in one category, or with null in all of them. Items with no category come last. */
export function sectionsOf(
  { categories, menuItems }: QrMenu,
  only: string | null,
  search: string,
): Section[] {
  const wanted = search.trim().toLowerCase();
  const found = menuItems.filter(({ title }) => title.toLowerCase().includes(wanted));
  return [...categories, { id: null, title: categories.length > 0 ? texts.uncategorised : texts.menu }]
    .filter(({ id }) => only === null || id === only)
    .map(({ id, title }) => ({ id, title, items: found.filter(({ categoryId }) => categoryId === id) }))
    .filter(({ items }) => items.length > 0);
}
