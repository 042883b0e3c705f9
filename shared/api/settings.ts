import * as z from 'zod';
import { TILL_LOCKS } from '#shared/access/pin.ts';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { added, done, endpoint, nothing } from './endpoint.ts';
import { flag, taxShape } from './fields.ts';
import { category } from './menu-item.ts';
import { newOrder, photoStored, photoUpload, title } from './owner-fields.ts';
import {
  paymentTypeForm,
  printSettingsForm,
  storeSettingsForm,
  tableForm,
  taxForm,
} from './settings-forms.ts';
import {
  PAPER_WIDTHS,
  paymentType,
  printSettings,
  RECEIPT_MODES,
  storeSettingsShape,
  storeTable,
} from './store.ts';

const access = SCREEN_SCOPES.settings;

const ownersStoreSettings = z.object({
  ...storeSettingsShape,
  isQRMenuEnabled: z.boolean(),
  uniqueQRCode: z.string(),
  tillLock: z.enum(TILL_LOCKS),
});

const printSettingsAsWritten = z.object({
  pageFormat: z.literal(PAPER_WIDTHS),
  header: z.string().nullable(),
  footer: z.string().nullable(),
  showNotes: z.boolean(),
  isEnablePrint: z.boolean(),
  showStoreDetails: z.boolean(),
  showCustomerDetails: z.boolean(),
  printToken: z.boolean(),
  receiptMode: z.enum(RECEIPT_MODES),
});

export type OwnersStoreSettings = z.output<typeof ownersStoreSettings>;

export const storeApi = {
  read: endpoint({
    method: 'GET',
    path: '/settings/store-setting',
    summary: "The store's details and how it runs",
    access,
    input: nothing,
    reply: ownersStoreSettings,
  }),
  update: endpoint({
    method: 'POST',
    path: '/settings/store-setting',
    summary: "Change the store's settings. Fields left out keep their values",
    access,
    input: storeSettingsForm,
    reply: done,
  }),
  uploadLogo: endpoint({
    method: 'POST',
    path: '/settings/store-setting/upload-logo',
    summary: "Set the store's logo from a JPEG, PNG, WebP or GIF",
    access,
    input: nothing,
    upload: photoUpload,
    reply: photoStored,
  }),
  removeLogo: endpoint({
    method: 'POST',
    path: '/settings/store-setting/remove-logo',
    summary: "Remove the store's logo",
    access,
    input: nothing,
    reply: done,
  }),
};

export const printSettingsApi = {
  read: endpoint({
    method: 'GET',
    path: '/settings/print-setting',
    summary: 'What receipts show, both as it is written and in snake_case',
    access,
    input: nothing,
    reply: z.intersection(printSettingsAsWritten, printSettings),
  }),
  update: endpoint({
    method: 'POST',
    path: '/settings/print-setting',
    summary: 'Change what receipts show. Fields left out keep their values',
    access,
    input: printSettingsForm,
    reply: done,
  }),
};

export const paymentTypesApi = {
  list: endpoint({
    method: 'GET',
    path: '/settings/payment-types',
    summary: 'Every payment type, active or not',
    access,
    input: nothing,
    reply: z.array(paymentType),
  }),
  add: endpoint({
    method: 'POST',
    path: '/settings/payment-types/add',
    summary: 'Add a payment type. With no kind given, its title decides',
    access,
    input: paymentTypeForm.extend({ title: title('Please provide Payment Type Title!') }),
    reply: added,
  }),
  update: endpoint({
    method: 'POST',
    path: '/settings/payment-types/:id/update',
    summary: 'Change a payment type',
    access,
    input: paymentTypeForm,
    reply: done,
  }),
  toggle: endpoint({
    method: 'POST',
    path: '/settings/payment-types/:id/toggle',
    summary: 'Offer a payment type at the till, or stop offering it',
    access,
    input: z.object({ isActive: flag }),
    reply: done,
  }),
  delete: endpoint({
    method: 'DELETE',
    path: '/settings/payment-types/:id',
    summary: 'Delete a payment type. Past payments keep its title',
    access,
    input: nothing,
    reply: done,
  }),
};

export const taxesApi = {
  list: endpoint({
    method: 'GET',
    path: '/settings/taxes',
    summary: 'Every tax',
    access,
    input: nothing,
    reply: z.array(z.object(taxShape)),
  }),
  add: endpoint({
    method: 'POST',
    path: '/settings/taxes/add',
    summary: 'Add a tax',
    access,
    input: taxForm.extend({ title: title('Provide Title!') }),
    reply: added,
  }),
  update: endpoint({
    method: 'POST',
    path: '/settings/taxes/:id/update',
    summary: 'Change a tax. What is already sold stays as sold',
    access,
    input: taxForm,
    reply: done,
  }),
  delete: endpoint({
    method: 'DELETE',
    path: '/settings/taxes/:id',
    summary: 'Delete a tax, so that no item is charged it any more',
    access,
    input: nothing,
    reply: done,
  }),
};

export const tablesApi = {
  list: endpoint({
    method: 'GET',
    path: '/settings/store-tables',
    summary: "Every table, in the owner's order",
    access: [...access, ...SCREEN_SCOPES.till, ...SCREEN_SCOPES.reservations],
    input: nothing,
    reply: z.array(storeTable),
  }),
  add: endpoint({
    method: 'POST',
    path: '/settings/store-tables/add',
    summary: 'Add a table, under the title as given',
    access,
    input: tableForm,
    reply: added,
  }),
  update: endpoint({
    method: 'POST',
    path: '/settings/store-tables/:id/update',
    summary: 'Change a table',
    access,
    input: tableForm,
    reply: done,
  }),
  reorder: endpoint({
    method: 'POST',
    path: '/settings/store-tables/reorder',
    summary: 'Put tables in a new order',
    access,
    input: newOrder,
    reply: done,
  }),
  delete: endpoint({
    method: 'DELETE',
    path: '/settings/store-tables/:id',
    summary: 'Delete a table that has no open order and no seated party',
    access,
    input: nothing,
    reply: done,
  }),
};

export const categoriesApi = {
  list: endpoint({
    method: 'GET',
    path: '/settings/categories',
    summary: "Every category, in the owner's order",
    access,
    input: nothing,
    reply: z.array(category),
  }),
  add: endpoint({
    method: 'POST',
    path: '/settings/categories/add',
    summary: 'Add a category',
    access,
    input: z.object({ title: title('Please provide Category Title!') }),
    reply: added,
  }),
  update: endpoint({
    method: 'POST',
    path: '/settings/categories/:id/update',
    summary: 'Rename a category',
    access,
    input: z.object({ title: title('Please provide title!') }),
    reply: done,
  }),
  reorder: endpoint({
    method: 'POST',
    path: '/settings/categories/reorder',
    summary: 'Put categories in a new order',
    access,
    input: newOrder,
    reply: done,
  }),
  delete: endpoint({
    method: 'DELETE',
    path: '/settings/categories/:id',
    summary: 'Delete a category. Its items stay on the menu, with none',
    access,
    input: nothing,
    reply: done,
  }),
};
