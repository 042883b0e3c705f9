import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { endpoint } from './endpoint.ts';
import { LIMITS } from './fields.ts';

/** What a column can hold, under the header that Servery's own files give it. */
export const MENU_COLUMNS = {
  name: 'Name',
  category: 'Category',
  price: 'Price',
  variant: 'Variant',
  addon: 'Add-on',
  group: 'Add-on group',
  groupMin: 'Choose at least',
  groupMax: 'Choose at most',
  netPrice: 'Net price',
  taxes: 'Taxes',
  takeawayTaxes: 'Takeaway taxes',
  deliveryTaxes: 'Delivery taxes',
  allergens: 'Allergens',
  soldOut: 'Sold out',
  noPreparation: 'No preparation',
  openPrice: 'Open price',
  id: 'Servery id',
} as const;

export const CUSTOMER_COLUMNS = {
  name: 'Name',
  lastName: 'Last name',
  phone: 'Phone',
  email: 'Email',
  birthDate: 'Birth date',
  gender: 'Gender',
} as const;

const FILE_FORMATS = ['servery', 'square', 'loyverse', 'plain'] as const;

/** Each is the `id` of a question that a preview may ask. */
const answers = z.object({
  sheet: z.string().max(LIMITS.title).optional(),
  shop: z.string().max(LIMITS.title).optional(),
  decimalMark: z.enum(['point', 'comma']).optional(),
  dateOrder: z.enum(['dayFirst', 'monthFirst']).optional(),
  taxes: z.enum(['included', 'added']).optional(),
});

const asked = answers.extend({
  dryRun: z.stringbool('dryRun must be true or false.').optional().describe('Only previews'),
  askColumns: z
    .stringbool('askColumns must be true or false.')
    .optional()
    .describe('In a dry run, a missing column is listed in `fields`, and the file is not refused'),
  columns: z
    .string()
    .regex(/^\w+:\d{0,3}(,\w+:\d{0,3})*$/, 'Map columns as name:0,price:3,category: with the first column 0.')
    .optional()
    .describe('As name:0,price:3. The first column is 0, and a field with no number is not read'),
  headerRow: z.coerce.number().int().min(0).max(1000).optional().describe('From 1. 0 for no header'),
});

export const question = z.object({
  id: answers.keyof(),
  text: z.string(),
  choices: z.array(z.object({ value: z.string(), label: z.string() })),
});

export const problem = z.object({
  row: z.number().describe('As a spreadsheet numbers it'),
  message: z.string(),
});

/** How a file was understood. */
export const layout = z.object({
  format: z.enum(FILE_FORMATS),
  headerRow: z.number(),
  columns: z.array(z.object({ header: z.string(), example: z.string() })),
  fields: z.array(
    z.object({
      field: z.string(),
      label: z.string(),
      column: z.number().nullable(),
      missing: z.boolean().describe('Nothing can be imported until it has a column'),
      byShop: z.boolean().describe('With no column, it is read from the columns of each shop'),
    }),
  ),
});

const previewRow = z.object({
  row: z.number(),
  name: z.string(),
  action: z.enum(['create', 'update', 'unchanged', 'skip']),
  detail: z.string(),
});

const outcome = layout.extend({
  message: z.string(),
  created: z.number().describe('Items or customers'),
  updated: z.number(),
  unchanged: z.number(),
  skipped: z.number().describe('Rows that could not be used'),
  problems: z.array(problem).describe('Each skipped row, and each part that was left out'),
  questions: z.array(question).describe('Answered ones too. Send an answer as ?id=value'),
  remarks: z.array(z.string()),
  rows: z.array(previewRow).describe('In a dry run only'),
});

export type ImportAsked = z.output<typeof asked>;
export type ImportOutcome = z.output<typeof outcome>;
export type Question = z.output<typeof question>;
export type Problem = z.output<typeof problem>;
export type Layout = z.output<typeof layout>;
export type PreviewRow = z.output<typeof previewRow>;

const upload = { field: 'file', what: 'A file to import', maxBytes: LIMITS.importBytes };

export const importsApi = {
  menu: endpoint({
    method: 'POST',
    path: '/imports/menu',
    summary: 'Add and update menu items from a CSV or XLSX file, all in one transaction',
    access: SCREEN_SCOPES.settings,
    input: asked,
    upload,
    reply: outcome,
  }),
  customers: endpoint({
    method: 'POST',
    path: '/imports/customers',
    summary: 'Add and update customers from a CSV or XLSX file, all in one transaction',
    access: SCREEN_SCOPES.editCustomers,
    input: asked,
    upload,
    reply: outcome,
  }),
};
