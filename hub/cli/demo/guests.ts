import { randomInt } from 'node:crypto';
import type { MenuItem } from '#shared/api/menu-item.ts';

/** A cart line as the API takes it. */
export type Wish = {
  id: string;
  quantity: number;
  variant_id: string | null;
  addons_ids: string[];
  notes: string | null;
};

const DISHES = ['Burgers & More', 'Salads & Bowls', 'Pizza & Pasta', 'Mains'];
const NOTES = ['No onions', 'Nut allergy', 'Sauce on the side', 'Not too spicy', 'No salt'];

/** For each thing a guest asks for, the sample menu's categories that it may come from. */
const MEALS = {
  quick: [DISHES, ['Drinks']],
  hungry: [DISHES, ['Starters', 'Desserts'], ['Drinks']],
  table: [['Starters'], DISHES, ['Alcohol', 'Drinks']],
  secondRound: [['Desserts'], ['Drinks']],
} satisfies Record<string, string[][]>;

export function oneIn(times: number): boolean {
  return randomInt(times) === 0;
}

export function anyOf<Thing>(things: readonly Thing[]): Thing | undefined {
  return things.length > 0 ? things[randomInt(things.length)] : undefined;
}

/** Leaves out a course that a visitor has taken off the menu. */
export function chooseMeal(menu: readonly MenuItem[], meal: keyof typeof MEALS): Wish[] {
  // A visitor may have given a dish choices that these guests cannot make.
  const plain = menu.filter(({ openPrice, addonGroups }) => !openPrice && addonGroups.length === 0);
  return MEALS[meal].flatMap((categories) => {
    const item = anyOf(plain.filter(({ categoryTitle }) => categories.includes(categoryTitle ?? '')));
    if (!item) return [];
    const addon = oneIn(2) ? anyOf(item.addons) : undefined;
    return {
      id: item.id,
      quantity: oneIn(4) ? 2 : 1,
      variant_id: anyOf(item.variants)?.id ?? null,
      addons_ids: addon ? [addon.id] : [],
      notes: (categories === DISHES && oneIn(3) && anyOf(NOTES)) || null,
    };
  });
}
