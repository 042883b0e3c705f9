import * as z from 'zod';
import { TAX_TYPES } from '#shared/money/pricing.ts';
import { money, taxShape } from './fields.ts';
import { snakeCased } from './snake-cased.ts';

export const category = z.object({ id: z.string(), title: z.string() });

/** A variant, whose price replaces the item's, or an add-on, whose price is added. */
export const menuOption = snakeCased({ id: z.string(), itemId: z.string(), title: z.string(), price: money });

export const menuItemShape = {
  id: z.string(),
  title: z.string(),
  price: money,
  /** The address of its photo. */
  image: z.string().nullable(),
  categoryId: z.string().nullable(),
  categoryTitle: z.string().nullable(),
  /** What it is charged. The four fields below repeat the first of these. */
  taxes: z.array(z.object(taxShape)),
  taxId: z.string().nullable(),
  taxTitle: z.string().nullable(),
  taxRate: z.number().nullable(),
  taxType: z.enum([...TAX_TYPES, 'none']),
  noPreparation: z.boolean(),
  variants: z.array(menuOption),
  addons: z.array(menuOption),
};

/** As the till sees it, without the owner's net price. */
export const menuItem = snakeCased(menuItemShape);

export type Category = z.output<typeof category>;
export type MenuOption = z.output<typeof menuOption>;
export type MenuItem = z.output<typeof menuItem>;
