import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { added, done, endpoint, nothing } from './endpoint.ts';
import { blankable, flag, id, LIMITS, money } from './fields.ts';
import { menuItemShape } from './menu-item.ts';
import { figure, newOrder, orEmpty, photoStored, title } from './owner-fields.ts';
import { snakeCased } from './snake-cased.ts';

const access = SCREEN_SCOPES.settings;

function price(invalid: string): z.ZodType<number, number | string> {
  return figure(invalid).pipe(z.number().max(LIMITS.price, `A price can be at most ${LIMITS.price}.`));
}

function optionalPrice(invalid: string): z.ZodOptional<ReturnType<typeof orEmpty>> {
  return orEmpty(price(invalid), invalid).optional();
}

const ownersMenuItem = snakeCased({ ...menuItemShape, netPrice: money.nullable() });

export type OwnersMenuItem = z.output<typeof ownersMenuItem>;

const itemForm = z.object({
  title: title('Please enter title!'),
  price: price('Please provide valid price!'),
  netPrice: optionalPrice('Please provide valid net price!'),
  categoryId: blankable(id),
  taxId: blankable(id),
  noPreparation: flag.nullish(),
});

const variantForm = z.object({
  title: title('Please provide variant title!'),
  price: optionalPrice('Please provide valid variant price!'),
});

const addonForm = z.object({
  title: title('Please provide addon title!'),
  price: optionalPrice('Please provide valid addon price!'),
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
    upload: 'image',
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
