import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { ALLERGENS } from '#shared/allergens.ts';
import { added, done, endpoint, nothing } from './endpoint.ts';
import { blankable, flag, id, LIMITS, money } from './fields.ts';
import { menuItemShape } from './menu-item.ts';
import { figure, newOrder, orEmpty, photoStored, photoUpload, title } from './owner-fields.ts';
import { snakeCased } from './snake-cased.ts';

const access = SCREEN_SCOPES.settings;

function price(invalid: string): z.ZodType<number, number | string> {
  return figure(invalid).pipe(z.number().max(LIMITS.price, `A price can be at most ${LIMITS.price}.`));
}

function optionalPrice(invalid: string): z.ZodOptional<ReturnType<typeof orEmpty>> {
  return orEmpty(price(invalid), invalid).optional();
}

const ownersMenuItem = snakeCased({
  ...menuItemShape,
  netPrice: money.nullable(),
  soldOut: z.boolean(),
  left: z.number().nullable(),
});

export type OwnersMenuItem = z.output<typeof ownersMenuItem>;

const taxIds = z.array(id, 'Send the taxes as a list of ids.').max(10, 'An item can have at most 10 taxes.');

const itemForm = z.object({
  title: title('Please enter title!'),
  price: price('Please provide valid price!'),
  netPrice: optionalPrice('Please provide valid net price!'),
  categoryId: blankable(id),
  taxId: blankable(id),
  noPreparation: flag.nullish(),
  taxIds: taxIds.nullish().describe('All its taxes, in place of taxId'),
  takeawayTaxIds: taxIds.nullish().describe('Null for its usual taxes, empty for none'),
  deliveryTaxIds: taxIds.nullish().describe('Null for its usual taxes, empty for none'),
  allergens: z.array(z.enum(ALLERGENS, `An allergen must be one of: ${ALLERGENS.join(', ')}.`)).nullish(),
  openPrice: flag.nullish(),
});

const variantForm = z.object({
  title: title('Please provide variant title!'),
  price: optionalPrice('Please provide valid variant price!'),
});

const addonForm = z.object({
  title: title('Please provide addon title!'),
  price: optionalPrice('Please provide valid addon price!'),
});

function picks(name: string, least: number): z.ZodOptional<ReturnType<typeof orEmpty>> {
  const invalid = `The ${name} must be a whole number from ${least} to ${LIMITS.addons}.`;
  const count = z.int(invalid).min(least, invalid).max(LIMITS.addons, invalid);
  return orEmpty(figure(invalid).pipe(count), invalid).optional();
}

const NO_ADDONS = 'Choose the add-ons that belong to this group.';

const groupForm = z.object({
  title: title('Please name the group, such as Side.'),
  min: picks('minimum', 0),
  max: picks('maximum', 1),
  addonIds: z.array(id, NO_ADDONS).min(1, NO_ADDONS).max(LIMITS.addons),
});

export const menuItemsApi = {
  list: endpoint({
    method: 'GET',
    path: '/menu-items',
    summary: "Every menu item, in the owner's order",
    access,
    input: nothing,
    reply: z.array(ownersMenuItem),
  }),
  read: endpoint({
    method: 'GET',
    path: '/menu-items/:id',
    summary: 'One menu item, with its variants and add-ons',
    access,
    input: nothing,
    reply: ownersMenuItem,
  }),
  add: endpoint({
    method: 'POST',
    path: '/menu-items/add',
    summary: 'Add a menu item',
    access,
    input: itemForm,
    reply: added,
  }),
  update: endpoint({
    method: 'POST',
    path: '/menu-items/update/:id',
    summary: 'Change a menu item. An empty field is cleared, and one left out keeps its value',
    access,
    input: itemForm,
    reply: done,
  }),
  uploadPhoto: endpoint({
    method: 'POST',
    path: '/menu-items/update/:id/upload-photo',
    summary: "Set a menu item's photo from a JPEG, PNG, WebP or GIF",
    access,
    input: nothing,
    upload: photoUpload,
    reply: photoStored,
  }),
  removePhoto: endpoint({
    method: 'POST',
    path: '/menu-items/update/:id/remove-photo',
    summary: "Remove a menu item's photo",
    access,
    input: nothing,
    reply: done,
  }),
  reorder: endpoint({
    method: 'POST',
    path: '/menu-items/reorder',
    summary: 'Put menu items in a new order',
    access,
    input: newOrder,
    reply: done,
  }),
  delete: endpoint({
    method: 'DELETE',
    path: '/menu-items/delete/:id',
    summary: 'Take an item off the menu. What is already sold stays as sold',
    access,
    input: nothing,
    reply: done,
  }),
};

export const variantsApi = {
  add: endpoint({
    method: 'POST',
    path: '/menu-items/variants/:itemId/add',
    summary: 'Add a variant to a menu item',
    access,
    input: variantForm,
    reply: added,
  }),
  update: endpoint({
    method: 'POST',
    path: '/menu-items/variants/:itemId/update/:id',
    summary: 'Change a variant',
    access,
    input: variantForm,
    reply: done,
  }),
  reorder: endpoint({
    method: 'POST',
    path: '/menu-items/variants/:itemId/reorder',
    summary: "Put a menu item's variants in a new order",
    access,
    input: newOrder,
    reply: done,
  }),
  delete: endpoint({
    method: 'DELETE',
    path: '/menu-items/variants/:itemId/delete/:id',
    summary: 'Delete a variant',
    access,
    input: nothing,
    reply: done,
  }),
};

export const addonsApi = {
  add: endpoint({
    method: 'POST',
    path: '/menu-items/addons/:itemId/add',
    summary: 'Add an add-on to a menu item',
    access,
    input: addonForm,
    reply: added,
  }),
  update: endpoint({
    method: 'POST',
    path: '/menu-items/addons/:itemId/update/:id',
    summary: 'Change an add-on',
    access,
    input: addonForm,
    reply: done,
  }),
  reorder: endpoint({
    method: 'POST',
    path: '/menu-items/addons/:itemId/reorder',
    summary: "Put a menu item's add-ons in a new order",
    access,
    input: newOrder,
    reply: done,
  }),
  delete: endpoint({
    method: 'DELETE',
    path: '/menu-items/addons/:itemId/delete/:id',
    summary: 'Delete an add-on',
    access,
    input: nothing,
    reply: done,
  }),
};

export const addonGroupsApi = {
  add: endpoint({
    method: 'POST',
    path: '/menu-items/addon-groups/:itemId/add',
    summary: "Group some of an item's add-ons, with the fewest and the most that a guest may pick",
    access,
    input: groupForm,
    reply: added,
  }),
  update: endpoint({
    method: 'POST',
    path: '/menu-items/addon-groups/:itemId/update/:id',
    summary: 'Change an add-on group. An empty limit is lifted, and one left out keeps its value',
    access,
    input: groupForm,
    reply: done,
  }),
  delete: endpoint({
    method: 'DELETE',
    path: '/menu-items/addon-groups/:itemId/delete/:id',
    summary: 'Delete an add-on group. Its add-ons stay',
    access,
    input: nothing,
    reply: done,
  }),
};
