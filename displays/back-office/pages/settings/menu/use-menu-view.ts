import { useSearchParams } from 'react-router-dom';
import type { Category } from '#shared/api/menu-item.ts';
import type { OwnersMenuItem } from '#shared/api/menu.ts';

export const UNCATEGORISED = 'none';
export const SOLD_OUT = 'sold-out';

/** Fills whole rows of two, three, four or six cards. */
export const PAGE_SIZE = 48;

interface MenuView {
  search: string;
  /** A category's id, `UNCATEGORISED`, `SOLD_OUT`, or empty for all. */
  filter: string;
  category: Category | undefined;
  found: OwnersMenuItem[];
  page: number;
  pages: number;
  show: (view: { search: string } | { category: string } | { page: number }) => void;
}

/** The part of the menu on show. It lives in the address, so that Back from an item returns to it. */
export function useMenuView(items: readonly OwnersMenuItem[], categories: readonly Category[]): MenuView {
  const [params, setParams] = useSearchParams();
  const search = params.get('search') ?? '';
  const asked = params.get('category');
  const category = categories.find(({ id }) => id === asked);
  const filter = asked === UNCATEGORISED || asked === SOLD_OUT ? asked : (category?.id ?? '');

  const sought = search.toLowerCase();
  const passes = ({ categoryId, soldOut }: OwnersMenuItem): boolean =>
    filter === SOLD_OUT ? soldOut : !filter || filter === (categoryId ?? UNCATEGORISED);
  const found = items.filter((item) => passes(item) && item.title.toLowerCase().includes(sought));
  const pages = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  const page = Math.min(pages, Math.max(1, Math.trunc(Number(params.get('page'))) || 1));

  const show: MenuView['show'] = (view) => {
    const next = Object.entries({ search, category: filter, page: 1, ...view });
    const telling = next.filter(([, value]) => value !== '' && value !== 1);
    setParams(Object.fromEntries(telling.map(([name, value]) => [name, String(value)])), { replace: true });
  };
  return { search, filter, category, found, page, pages, show };
}
