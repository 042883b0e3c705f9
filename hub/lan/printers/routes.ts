import type { Api } from '#core/http/api.ts';
import { printersApi } from '#shared/api/printers.ts';
import { printingApi } from '#shared/api/printing.ts';
import { addPrinter, deletePrinter, listPrinters, printTestPage, updatePrinter } from './manage-printers.ts';
import { printReceipt, printToken, reprintTicket } from './print-by-hand.ts';

export function printerRoutes(api: Api): void {
  api.read(printersApi.list, ({ db }) => listPrinters(db));
  api.command(printersApi.add, ({ db }, asked) => addPrinter(db, asked));
  api.command(printersApi.update, ({ db }, asked) => updatePrinter(db, asked));
  api.command(printersApi.delete, ({ db }, { id }) => deletePrinter(db, id));
  api.command(printersApi.test, ({ db }, { id }) => printTestPage(db, id));

  api.command(printingApi.receipt, ({ db }, { invoiceId }) => printReceipt(db, invoiceId));
  api.command(printingApi.token, ({ db }, { orderId }) => printToken(db, orderId));
  api.command(printingApi.ticket, ({ db }, { orderId }) => reprintTicket(db, orderId));
}
