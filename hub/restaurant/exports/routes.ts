import type { Reader } from '#core/db/reader.ts';
import type { Download } from '#core/http/api.ts';
import type { Server } from '#core/server.ts';
import { exportsApi, type Spreadsheet } from '#shared/api/exports.ts';
import type { Period } from '#shared/api/period.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { daysOf, type DayRange } from '#shared/time/period.ts';
import { readReport } from '../reports/report.ts';
import type { RollUps } from '../reports/roll-ups.ts';
import { readStore } from '../settings/store.ts';
import { auditTable } from './audit.ts';
import { csvFile, type CsvTable } from './csv.ts';
import { customersTable } from './customers.ts';
import { invoiceLinesTable } from './invoice-lines.ts';
import { invoicesTable } from './invoices.ts';
import { journalTable } from './journal.ts';
import { menuTable } from './menu.ts';
import { reportTable } from './report.ts';
import { shiftsTable } from './shifts.ts';
import { stockTable } from './stock.ts';
import { CUSTOMERS_TEMPLATE, MENU_TEMPLATE } from './templates.ts';

const dated = (name: string, { from, to }: DayRange): string =>
  from === to ? `${name}-${from}` : `${name}-${from}-to-${to}`;

async function fileOfPeriod(
  db: Reader,
  asked: Period & Spreadsheet,
  name: string,
  tableOf: (db: Reader, range: DayRange) => CsvTable<string> | Promise<CsvTable<string>>,
): Promise<Download> {
  const range = daysOf(asked, businessDayOf(db.now, await readStore(db)));
  return csvFile(dated(name, range), await tableOf(db, range), asked);
}

export function exportRoutes({ api }: Server, rollUps: RollUps): void {
  api.download(exportsApi.menu, (db, style) => csvFile('menu', menuTable(db), style));
  api.download(exportsApi.customers, (db, style) => csvFile('customers', customersTable(db), style));
  api.download(exportsApi.shifts, (db, style) => csvFile('shifts', shiftsTable(db), style));
  api.download(exportsApi.stock, (db, style) => csvFile('stock', stockTable(db), style));

  api.download(exportsApi.invoices, (db, asked) => fileOfPeriod(db, asked, 'invoices', invoicesTable));
  api.download(exportsApi.invoiceLines, (db, asked) =>
    fileOfPeriod(db, asked, 'invoice-lines', invoiceLinesTable),
  );
  api.download(exportsApi.journal, (db, asked) => fileOfPeriod(db, asked, 'sales-journal', journalTable));
  api.download(exportsApi.audit, (db, asked) =>
    fileOfPeriod(db, asked, 'audit-log', (_, range) => auditTable(db, range, asked.kind)),
  );
  api.download(exportsApi.report, async (db, asked) => {
    const report = await readReport(db, rollUps, asked);
    const table = reportTable(report, asked.section, (await readStore(db)).currency);
    return csvFile(dated(`report-${asked.section}-${report.currency}`, report), table, asked);
  });

  api.download(exportsApi.menuTemplate, (_, style) => csvFile('menu-template', MENU_TEMPLATE, style));
  api.download(exportsApi.customersTemplate, (_, style) =>
    csvFile('customers-template', CUSTOMERS_TEMPLATE, style),
  );
}
