import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { download } from './endpoint.ts';

const spreadsheet = z.object({
  decimalMark: z
    .enum(['point', 'comma'])
    .default('point')
    .describe('With a comma, columns are parted by semicolons, as spreadsheets expect where it is used'),
});

export type Spreadsheet = z.output<typeof spreadsheet>;

export const exportsApi = {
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
