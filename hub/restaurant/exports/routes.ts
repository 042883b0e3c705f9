import type { Server } from '#core/server.ts';
import { exportsApi } from '#shared/api/exports.ts';
import { csvFile } from './csv.ts';
import { menuTable } from './menu.ts';
import { CUSTOMERS_TEMPLATE, MENU_TEMPLATE } from './templates.ts';

export function exportRoutes({ api }: Server): void {
  api.download(exportsApi.menu, (db, style) => csvFile('menu', menuTable(db), style));
  api.download(exportsApi.menuTemplate, (_, style) => csvFile('menu-template', MENU_TEMPLATE, style));
  api.download(exportsApi.customersTemplate, (_, style) =>
    csvFile('customers-template', CUSTOMERS_TEMPLATE, style),
  );
}
