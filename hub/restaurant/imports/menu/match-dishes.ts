import type { MenuItemRow } from '#core/db/tables.ts';
import { groupBy } from '#shared/group-by.ts';
import { keyOf } from '../cells/words.ts';
import type { Dish } from './dish.ts';

interface Marks {
  id: string | undefined;
  title: string;
  category: string;
  price: number | undefined;
}

type Likeness = (marks: Marks) => string | undefined;

const byTitle: Likeness = ({ title }) => title;
const byTitleIfUnfiled: Likeness = ({ title, category }) => (category ? undefined : title);
const byTitleAndPrice: Likeness = ({ title, price }) => `${title}\n${price}`;
const both = (likeness: Likeness): [Likeness, Likeness] => [likeness, likeness];

/** Of a dish and of an item, the surest first. A namesake in another category is another item. */
const LIKENESSES: [Likeness, Likeness][] = [
  both(({ id, title }) => id && `${id}\n${title}`),
  both(({ id }) => id),
  both(({ title, category, price }) => `${title}\n${category}\n${price}`),
  [(marks) => (marks.category ? undefined : byTitleAndPrice(marks)), byTitleAndPrice],
  both(({ title, category }) => `${title}\n${category}`),
  [byTitleIfUnfiled, byTitle],
  [byTitle, byTitleIfUnfiled],
];

/** The item that each dish already is, if any. No item is taken twice, so namesakes in a file stay apart. */
export function matchDishes(
  dishes: readonly Dish[],
  items: readonly MenuItemRow[],
  categoryOf: (item: MenuItemRow) => string,
): Map<Dish, MenuItemRow> {
  const matches = new Map<Dish, MenuItemRow>();
  if (items.length === 0) return matches;
  const free = new Set(
    items.map((item) => ({
      item,
      id: item.id,
      price: item.price,
      title: keyOf(item.title),
      category: keyOf(categoryOf(item)),
    })),
  );
  let open = dishes.map((dish) => ({
    dish,
    id: dish.id,
    price: dish.price ?? dish.variants[0]?.price,
    title: keyOf(dish.title),
    category: keyOf(dish.category ?? ''),
  }));
  for (const [ofDish, ofItem] of LIKENESSES) {
    const alike = groupBy(free, ofItem);
    alike.delete(undefined);
    open = open.filter((marks) => {
      const found = alike.get(ofDish(marks))?.shift();
      if (found && free.delete(found)) matches.set(marks.dish, found.item);
      return !found;
    });
  }
  return matches;
}
