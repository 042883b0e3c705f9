import * as z from 'zod';
import type { MenuPrice } from '#shared/money/money.ts';
import { namedTax, type NamedTax } from './tax-words.ts';

const price = z.custom<MenuPrice>(Number.isSafeInteger);
const taxes = z.array(namedTax);
const option = z.object({ row: z.number(), title: z.string(), price });
const group = z.object({ title: z.string(), min: z.number(), max: z.number().nullable() });

/** A menu item as a file gives it. What is undefined was not said, and stays as it is. */
export const dish = z.object({
  row: z.number(),
  id: z.string().optional(),
  title: z.string(),
  category: z.string().optional(),
  /** Undefined where only its variants have one. */
  price: price.optional(),
  netPrice: price.optional(),
  taxes: taxes.optional(),
  takeawayTaxes: taxes.nullish(),
  deliveryTaxes: taxes.nullish(),
  allergens: z.array(z.string()).optional(),
  /** Some could not be made out, so the item loses none that it has. */
  hasOtherAllergens: z.boolean().optional(),
  soldOut: z.boolean().optional(),
  noPreparation: z.boolean().optional(),
  openPrice: z.boolean().optional(),
  variants: z.array(option),
  addons: z.array(option.extend({ group: group.optional() })),
});

export type Dish = z.output<typeof dish>;
export type DishOption = z.output<typeof option>;
export type DishGroup = z.output<typeof group>;

export function taxesOf(of: Dish): NamedTax[] {
  return [of.taxes, of.takeawayTaxes, of.deliveryTaxes].flatMap((list) => list ?? []);
}
