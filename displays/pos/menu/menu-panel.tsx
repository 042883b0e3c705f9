import { Ban, SearchX, SlidersHorizontal, UtensilsCrossed } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { Button } from '#kit/ui/button.tsx';
import { Placard } from '#kit/ui/placard.tsx';
import type { MenuItem } from '#shared/api/menu-item.ts';
import { groupBy } from '#shared/group-by.ts';
import type { PortionsLeft } from '#shared/orders/portions.ts';
import { itemCount, type Line } from '../cart/cart.ts';
import type { Shop } from '../live.ts';
import { useOutOfReach } from '../offline/reach.ts';
import { texts } from '../texts.ts';
import { CategoryChips } from './category-chips.tsx';
import { MenuGrid } from './menu-grid.tsx';
import { MenuSearch } from './menu-search.tsx';
import { MenuTile } from './menu-tile.tsx';
import { menuTexts } from './texts.ts';
import styles from './menu-panel.module.css';

interface MenuPanelProps {
  shop: Shop;
  lines: readonly Line[];
  portions: PortionsLeft;
  categoryId: string | null;
  onCategory: (id: string | null) => void;
  onFilters: () => void;
  onSoldOut: () => void;
  onRing: (item: MenuItem) => void;
}

function matching(items: readonly MenuItem[], categoryId: string | null, search: string): MenuItem[] {
  const wanted = search.trim().toLowerCase();
  return items.filter(
    (item) => (!categoryId || item.categoryId === categoryId) && item.title.toLowerCase().includes(wanted),
  );
}

export function MenuPanel(props: MenuPanelProps): ReactNode {
  const { shop, lines, portions, categoryId, onCategory, onFilters, onSoldOut, onRing } = props;
  const { menuItems, categories } = shop;
  const outOfReach = useOutOfReach();
  const [search, setSearch] = useState('');
  const settledSearch = useDeferredValue(search);
  const shown = useMemo(
    () => matching(menuItems, categoryId, settledSearch),
    [menuItems, categoryId, settledSearch],
  );
  const rung = groupBy(lines, (line) => line.itemId);

  if (menuItems.length === 0) {
    return <Placard icon={UtensilsCrossed} title={texts.menu.emptyTitle} text={texts.menu.empty} />;
  }

  const type = (typed: string): void => {
    // A new search looks through the whole menu; a category chosen afterwards narrows it.
    if (search === '') onCategory(null);
    setSearch(typed);
  };
  const ringFirstMatch = (): void => {
    const [first] = matching(menuItems, categoryId, search);
    if (!first || search.trim() === '') return;
    if (portions.get(first.id) === 0) toast.error(menuTexts.isSoldOut(first.title), { id: 'cart' });
    else onRing(first);
    setSearch('');
  };
  const showAll = (): void => {
    setSearch('');
    onCategory(null);
  };

  return (
    <section className={styles.menu} aria-label={texts.menu.label}>
      <div className={styles.find}>
        <MenuSearch value={search} onChange={type} onEnter={ringFirstMatch} />
        <Button icon={SlidersHorizontal} aria-label={texts.menu.filters} onClick={onFilters}>
          {texts.menu.filters}
        </Button>
        {shop.houseRules.soldOut && (
          <Button
            className={styles.soldOut}
            icon={Ban}
            aria-label={menuTexts.soldOut}
            disabled={outOfReach}
            onClick={onSoldOut}
          >
            {menuTexts.soldOut}
          </Button>
        )}
      </div>
      <div className={styles.categories} role="group" aria-label={texts.menu.categories}>
        <CategoryChips {...{ categories, categoryId, onCategory }} />
      </div>
      {shown.length === 0 ? (
        <Placard icon={SearchX} title={texts.menu.noMatchTitle} text={texts.menu.noMatch}>
          <Button onClick={showAll}>{texts.menu.showAll}</Button>
        </Placard>
      ) : (
        <MenuGrid key={categoryId} items={shown}>
          {(item, index) => (
            <MenuTile
              key={item.id}
              item={item}
              currency={shop.storeSettings.currency}
              inCart={itemCount(rung.get(item.id) ?? [])}
              left={portions.get(item.id)}
              ringsOnEnter={index === 0 && settledSearch.trim() !== ''}
              onRing={onRing}
            />
          )}
        </MenuGrid>
      )}
    </section>
  );
}
