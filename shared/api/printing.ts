import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { done, endpoint, nothing } from './endpoint.ts';
import { id } from './fields.ts';
import { RECEIPT_SCOPES } from './receipt.ts';

const access = RECEIPT_SCOPES;

export const tillId = id.nullish().describe('The till, so that its own receipt printer and drawer are used');

const tillPrinters = z.object({
  receiptPrinterId: id.nullable().describe('Null is the first receipt printer'),
  drawerPrinterId: id
    .nullable()
    .describe('The receipt printer that its drawer is plugged into. Null is no drawer'),
});

export type TillPrinters = z.output<typeof tillPrinters>;

export const tillPrintersApi = {
  read: endpoint({
    method: 'GET',
    path: '/tills/:tillId/printers',
    summary: "A till's receipt printer and drawer. Until it chooses, both are the first receipt printer",
    access: SCREEN_SCOPES.till,
    input: nothing,
    reply: tillPrinters,
  }),
  choose: endpoint({
    method: 'POST',
    path: '/tills/:tillId/printers',
    summary: "Choose a till's receipt printer and drawer",
    access: SCREEN_SCOPES.till,
    input: tillPrinters,
    reply: done,
  }),
};

/** Paper asked for by hand. Each answers 409 where no network printer has that job. */
export const printingApi = {
  receipt: endpoint({
    method: 'POST',
    path: '/invoices/:invoiceId/print',
    summary: "Print an invoice's receipt. A second copy says REPRINT",
    access,
    input: z.object({ tillId }),
    reply: done,
  }),
  creditNote: endpoint({
    method: 'POST',
    path: '/credit-notes/:creditNoteId/print',
    summary: 'Print a credit note. A second copy says REPRINT',
    access,
    input: z.object({ tillId }),
    reply: done,
  }),
  token: endpoint({
    method: 'POST',
    path: '/orders/:orderId/print-token',
    summary: "Print an order's token",
    access,
    input: z.object({ tillId }),
    reply: done,
  }),
  ticket: endpoint({
    method: 'POST',
    path: '/orders/:orderId/print-ticket',
    summary: "Print an order's kitchen ticket again. It says REPRINT",
    access: [...access, 'KITCHEN', 'KITCHEN_DISPLAY'],
    input: nothing,
    reply: done,
  }),
};
