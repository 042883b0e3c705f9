/** The fourteen allergens that a menu in the EU and the UK must declare. No zod: the kitchen loads this. */
export const ALLERGENS = [
  'celery',
  'gluten',
  'crustaceans',
  'eggs',
  'fish',
  'lupin',
  'milk',
  'molluscs',
  'mustard',
  'nuts',
  'peanuts',
  'sesame',
  'soy',
  'sulphites',
] as const;

export type Allergen = (typeof ALLERGENS)[number];

const NAMES: Readonly<Record<string, string>> = {
  celery: 'Celery',
  gluten: 'Gluten',
  crustaceans: 'Crustaceans',
  eggs: 'Eggs',
  fish: 'Fish',
  lupin: 'Lupin',
  milk: 'Milk',
  molluscs: 'Molluscs',
  mustard: 'Mustard',
  nuts: 'Tree nuts',
  peanuts: 'Peanuts',
  sesame: 'Sesame',
  soy: 'Soy',
  sulphites: 'Sulphites',
} satisfies Record<Allergen, string>;

/** One that only a later release knows is shown as it is stored, never left out. */
export function allergenName(allergen: string): string {
  return NAMES[allergen] ?? allergen;
}

/** "Gluten, Tree nuts" */
export function allergenList(allergens: readonly string[]): string {
  return allergens.map(allergenName).join(', ');
}
