import type { Reader } from '#core/db/reader.ts';
import type { StoreRow } from '#core/db/tables.ts';
import type { Spreadsheet } from '#shared/api/exports.ts';
import type { DayRange } from '#shared/time/period.ts';
import { csvFile, type CsvTable } from '../exports/csv.ts';
import { customersTable } from '../exports/customers.ts';
import { EVERY_DAY } from '../exports/days.ts';
import { invoiceLinesTable } from '../exports/invoice-lines.ts';
import { invoicesTable } from '../exports/invoices.ts';
import { journalTable } from '../exports/journal.ts';
import { menuTable } from '../exports/menu.ts';
import { photoFiles, photoLines } from './photos.ts';
import { readmeOf } from './readme.ts';
import { EXPORTED_TABLES, linesOf } from './tables.ts';
import type { ZippedFile } from './zip.ts';

interface Sheet {
  name: string;
  /** For the README. */
  holds: string;
  tableOf: (db: Reader, range: DayRange) => CsvTable<string> | Promise<CsvTable<string>>;
}

const SHEETS: readonly Sheet[] = [
  { name: 'menu', holds: 'Dishes, with a row for each variant and add-on', tableOf: menuTable },
  { name: 'customers', holds: 'Customers, with their visits and spend', tableOf: customersTable },
  { name: 'invoices', holds: 'Every invoice, and each credit note as a row below 0', tableOf: invoicesTable },
  { name: 'invoice-lines', holds: 'What each of those was for', tableOf: invoiceLinesTable },
  {
    name: 'sales-journal',
    holds: 'A balanced entry for each business day and currency',
    tableOf: journalTable,
  },
];

export async function* filesOf(db: Reader, store: StoreRow, style: Spreadsheet): AsyncGenerator<ZippedFile> {
  yield { path: 'README.txt', content: [readmeOf(store, db.now, SHEETS)] };
  for (const sheet of SHEETS) {
    const { name, body } = csvFile(sheet.name, await sheet.tableOf(db, EVERY_DAY), style);
    yield { path: name, content: body };
  }
  for (const table of EXPORTED_TABLES)
    yield {
      path: `tables/${table}.jsonl`,
      content: table === 'photos' ? photoLines(db) : linesOf(db, table),
    };
  yield* photoFiles(db);
}
