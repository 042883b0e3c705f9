import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { added, done, endpoint, nothing } from './endpoint.ts';
import { instant, LIMITS, optionalText, requiredText } from './fields.ts';
import { figure, orEmpty } from './owner-fields.ts';
import { snakeCased } from './snake-cased.ts';

export const BOTTLE_SIZES_ML = [150, 200, 250, 300, 500, 750, 1000] as const;
export const MOVEMENT_KINDS = ['added', 'count', 'waste', 'sale', 'restored', 'removed'] as const;
export type MovementKind = (typeof MOVEMENT_KINDS)[number];

export const FILL_IN_ALL = 'Please fill in all fields';
export const INVALID_QUANTITY = 'Invalid quantity or variant!';

const MOST_ML = 100_000_000;
const LARGEST_POUR_ML = 100_000;
const NOTE_LENGTH = 200;
const WHOLE_ML = 'Please give a whole number of ml.';
const ABOVE_ZERO = 'Please give a whole number of ml above zero.';

function millilitres(invalid: string, least: 0 | 1, most = MOST_ML): z.ZodType<number, number | string> {
  return figure(invalid).pipe(
    z
      .number()
      .max(most, `That is more than ${most / 1000} liters.`)
      .min(least, invalid)
      .int(invalid),
  );
}

const stock = snakeCased({
  id: z.string(),
  name: z.string(),
  /** Below zero when more was sold than was ever entered. */
  totalQuantityMl: z.number(),
  lowMl: z.number().nullable(),
  isLow: z.boolean(),
});

const movement = z.object({
  id: z.string(),
  kind: z.enum(MOVEMENT_KINDS),
  ml: z.number().describe('Negative for what left the stock'),
  note: z.string().nullable(),
  tokenLabel: z.string().nullable(),
  madeAt: instant,
  madeBy: z.string().describe("The user's name"),
});

const servingShape = {
  id: z.string(),
  title: z.string(),
  pour: z.object({ stock: z.string(), ml: z.number() }).nullable(),
};
const serving = z.object(servingShape);
const pouredItem = z.object({ ...servingShape, variants: z.array(serving) });

export type Stock = z.output<typeof stock>;
export type Movement = z.output<typeof movement>;
/** A menu item or one of its variants. */
export type Serving = z.output<typeof serving>;
export type PouredItem = z.output<typeof pouredItem>;

const EDIT_POURS = [...SCREEN_SCOPES.editInventory, ...SCREEN_SCOPES.settings];

// The path's spelling is the one that existing programs call.
export const inventoryApi = {
  list: endpoint({
    method: 'GET',
    path: '/alchoholinventory',
    summary: 'Every stock of alcohol and how much is left, by name',
    access: SCREEN_SCOPES.inventory,
    input: nothing,
    reply: z.array(stock),
  }),
  menuItems: endpoint({
    method: 'GET',
    path: '/alchoholinventory/menu-items',
    summary: 'The menu items whose category has "alcohol" or "alchohol" in its title',
    access: SCREEN_SCOPES.inventory,
    input: nothing,
    reply: z.array(z.object({ id: z.string(), title: z.string() })),
  }),
  add: endpoint({
    method: 'POST',
    path: '/alchoholinventory/addandupdate',
    summary: 'Adds to the stock of that name, in any letter case, and starts it if it is new',
    access: SCREEN_SCOPES.editInventory,
    input: z.object({
      name: requiredText('A name', LIMITS.title, FILL_IN_ALL),
      total_quantity_ml: millilitres(INVALID_QUANTITY, 1),
    }),
    reply: added,
  }),
  count: endpoint({
    method: 'POST',
    path: '/alchoholinventory/:id/count',
    summary: 'Records what is on the shelf. The ledger keeps the difference',
    access: SCREEN_SCOPES.editInventory,
    input: z.object({ ml: millilitres(WHOLE_ML, 0), note: optionalText('A note', NOTE_LENGTH) }),
    reply: done,
  }),
  waste: endpoint({
    method: 'POST',
    path: '/alchoholinventory/:id/waste',
    summary: 'Records what was spilt, broken or spoilt',
    access: SCREEN_SCOPES.editInventory,
    input: z.object({
      ml: millilitres(ABOVE_ZERO, 1),
      note: requiredText('A note', NOTE_LENGTH, 'Please say what happened.'),
    }),
    reply: done,
  }),
  setLowLevel: endpoint({
    method: 'POST',
    path: '/alchoholinventory/:id/low-level',
    summary: 'Sets the level at or below which a stock is marked as low; null for none',
    access: SCREEN_SCOPES.editInventory,
    input: z.object({ ml: orEmpty(millilitres(WHOLE_ML, 0), WHOLE_ML) }),
    reply: done,
  }),
  history: endpoint({
    method: 'GET',
    path: '/alchoholinventory/:id/history',
    summary: "A page of a stock's movements, newest first",
    access: SCREEN_SCOPES.inventory,
    input: z.object({ page: z.coerce.number<number>().int().min(1).max(1_000_000).default(1) }),
    reply: z.object({ movements: z.array(movement), hasNext: z.boolean() }),
  }),
  remove: endpoint({
    method: 'DELETE',
    path: '/alchoholinventory/:id',
    summary: 'Empties a stock and takes it off the list, with the pours that draw on it',
    access: SCREEN_SCOPES.editInventory,
    input: nothing,
    reply: done,
  }),
  pours: endpoint({
    method: 'GET',
    path: '/alchoholinventory/pours',
    summary: 'The menu items that are alcohol or have a pour, and the names of the stocks',
    access: [...SCREEN_SCOPES.inventory, ...SCREEN_SCOPES.settings],
    input: nothing,
    reply: z.object({ items: z.array(pouredItem), stocks: z.array(z.string()) }),
  }),
  setPour: endpoint({
    method: 'POST',
    path: '/alchoholinventory/pours/:id',
    summary: "Sets what a sale of this menu item or variant takes. A variant's pour overrides its item's",
    access: EDIT_POURS,
    input: z.object({
      stock: requiredText('A name', LIMITS.title, 'Please choose a stock.').describe('A new name starts one'),
      ml: millilitres(ABOVE_ZERO, 1, LARGEST_POUR_ML),
    }),
    reply: done,
  }),
  removePour: endpoint({
    method: 'DELETE',
    path: '/alchoholinventory/pours/:id',
    summary: "Removes a menu item's or a variant's pour",
    access: EDIT_POURS,
    input: nothing,
    reply: done,
  }),
};
