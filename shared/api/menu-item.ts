import * as z from 'zod';
import { TAX_TYPES } from '#shared/money/pricing.ts';
import { money, taxShape } from './fields.ts';
import { snakeCased } from './snake-cased.ts';

export const category = z.object({ id: z.string(), title: z.string() });

/** A variant, whose price replaces the item's, or an add-on, whose price is added. */
const menuOption = snakeCased({ id: z.string(), itemId: z.string(), title: z.string(), price: money });

/** Some of an item's add-ons, of which a guest picks from `min` to `max`. */
const addonGroup = snakeCased({
  id: z.string(),
  title: z.string(),
  min: z.number(),
  max: z.number().nullable(),
  addonIds: z.array(z.string()),
});

const taxes = z.array(z.object(taxShape));

export const menuItemShape = {
  id: z.string(),
  title: z.string(),
  price: money,
  /** The address of its photo. */
  image: z.string().nullable(),
  categoryId: z.string().nullable(),
  categoryTitle: z.string().nullable(),
  /** What it is charged. The four fields below repeat the first of these. */
  taxes,
  taxId: z.string().nullable(),
  taxTitle: z.string().nullable(),
  taxRate: z.number().nullable(),
  taxType: z.enum([...TAX_TYPES, 'none']),
  noPreparation: z.boolean(),
  variants: z.array(menuOption),
  addons: z.array(menuOption),
  // A till may remember its menu from a release that had none of these.
  addonGroups: z.array(addonGroup).default([]),
  allergens: z.array(z.string()).default([]),
  /** In place of `taxes`, unless null. */
  takeawayTaxes: taxes.nullable().default(null),
  deliveryTaxes: taxes.nullable().default(null),
  /** The till asks for its price. */
  openPrice: z.boolean().default(false),
};

/** As the till sees it, without the owner's net price. */
export const menuItem = snakeCased(menuItemShape);

export type Category = z.output<typeof category>;
export type MenuOption = z.output<typeof menuOption>;
export type AddonGroup = z.output<typeof addonGroup>;
export type MenuItem = z.output<typeof menuItem>;
