import type { Api } from '#core/http/api.ts';
import { billPrintApi } from '#shared/api/bills.ts';
import { printersApi } from '#shared/api/printers.ts';
import { printingApi, tillPrintersApi } from '#shared/api/printing.ts';
import { drawerApi } from '#shared/api/shifts.ts';
import {
  addPrinter,
  deletePrinter,
  discardJobs,
  listPrinters,
  printTestPage,
  retryPrinter,
  updatePrinter,
} from './manage-printers.ts';
import { sendElsewhere } from './move-jobs.ts';
import { noSale } from './no-sale.ts';
import { printBill, printCreditNote, printReceipt, printToken, reprintTicket } from './print-by-hand.ts';
import type { Spooler } from './spooler/spooler.ts';
import { chooseTillPrinters, readTillPrinters } from './till-printers.ts';

export function printerRoutes(api: Api, spooler: Spooler): void {
  api.read(printersApi.list, ({ db }) => listPrinters(db));
  api.command(printersApi.add, ({ db }, asked) => addPrinter(db, asked));
  api.command(printersApi.update, ({ db }, asked) => updatePrinter(db, asked));
  api.command(printersApi.delete, ({ db }, { id }) => deletePrinter(db, id));
  api.command(printersApi.test, ({ db }, { id }) => printTestPage(db, spooler, id));
  api.command(printersApi.retry, ({ db }, { id }) => retryPrinter(db, spooler, id));
  api.command(printersApi.sendElsewhere, ({ db }, asked) => sendElsewhere(db, asked));
  api.command(printersApi.discard, ({ db }, { id }) => discardJobs(db, id));

  api.read(tillPrintersApi.read, ({ db }, { tillId }) => readTillPrinters(db, tillId));
  api.command(tillPrintersApi.choose, ({ db }, asked) => chooseTillPrinters(db, asked));

  api.command(drawerApi.open, (context, asked) => noSale(context, spooler, asked));
  api.command(printingApi.receipt, ({ db }, asked) => printReceipt(db, spooler, asked));
  api.command(printingApi.creditNote, ({ db }, asked) => printCreditNote(db, spooler, asked));
  api.command(billPrintApi.print, ({ db }, asked) => printBill(db, spooler, asked));
  api.command(printingApi.token, ({ db }, asked) => printToken(db, spooler, asked));
  api.command(printingApi.ticket, ({ db }, { orderId }) => reprintTicket(db, spooler, orderId));
}
