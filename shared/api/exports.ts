import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { auditApi } from './audit.ts';
import { download } from './endpoint.ts';
import { period } from './period.ts';
import { reportsApi } from './reports.ts';

const spreadsheet = z.object({
  decimalMark: z
    .enum(['point', 'comma'])
    .default('point')
    .describe('With a comma, columns are parted by semicolons, as spreadsheets expect where it is used'),
});

export type Spreadsheet = z.output<typeof spreadsheet>;

export const REPORT_SECTIONS = [
  'summary',
  'days',
  'hours',
  'top-sellers',
  'items',
  'categories',
  'payment-types',
  'taxes',
  'staff',
  'preparation-times',
] as const;

export type ReportSection = (typeof REPORT_SECTIONS)[number];

const ofPeriod = spreadsheet.extend(period.shape);

export const exportsApi = {
  customers: download({
    path: '/exports/customers',
    summary: 'Every customer as CSV, with visits and spend. It imports back unchanged',
    access: SCREEN_SCOPES.customers,
    input: spreadsheet,
  }),
  invoices: download({
    path: '/exports/invoices',
    summary: "A period's invoices as CSV, with its credit notes as negative rows",
    access: SCREEN_SCOPES.invoices,
    input: ofPeriod,
  }),
  invoiceLines: download({
    path: '/exports/invoice-lines',
    summary: "Each line of a period's invoices and credit notes, as CSV",
    access: SCREEN_SCOPES.invoices,
    input: ofPeriod,
  }),
  report: download({
    path: '/exports/report',
    summary: "One section of a period's report as CSV, in one currency (the store's, unless asked)",
    access: reportsApi.read.access,
    input: spreadsheet.extend({
      ...reportsApi.read.input.shape,
      section: z.enum(REPORT_SECTIONS).default('summary'),
    }),
  }),
  journal: download({
    path: '/exports/journal',
    summary: 'A double-entry sales journal as CSV: one balanced entry for each business day and currency',
    access: SCREEN_SCOPES.reports,
    input: ofPeriod,
  }),
  shifts: download({
    path: '/exports/shifts',
    summary: 'Every shift as CSV, with the drawer of each closed one',
    access: SCREEN_SCOPES.reports,
    input: spreadsheet,
  }),
  stock: download({
    path: '/exports/stock',
    summary: 'What is in stock now, as CSV',
    access: SCREEN_SCOPES.inventory,
    input: spreadsheet,
  }),
  audit: download({
    path: '/exports/audit',
    summary: "A period's audit log as CSV",
    access: auditApi.list.access,
    input: ofPeriod.extend({ kind: auditApi.list.input.shape.kind }),
  }),
  menu: download({
    path: '/exports/menu',
    summary: 'The menu as CSV, which imports back unchanged',
    access: SCREEN_SCOPES.settings,
    input: spreadsheet,
  }),
  menuTemplate: download({
    path: '/exports/menu-template',
    summary: 'A sheet to fill in with a menu, with sample rows',
    access: SCREEN_SCOPES.settings,
    input: spreadsheet,
  }),
  customersTemplate: download({
    path: '/exports/customers-template',
    summary: 'A sheet to fill in with customers, with a sample row',
    access: SCREEN_SCOPES.editCustomers,
    input: spreadsheet,
  }),
};
