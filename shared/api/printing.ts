import { done, endpoint, nothing } from './endpoint.ts';
import { RECEIPT_SCOPES } from './receipt.ts';

const access = RECEIPT_SCOPES;

/** Paper asked for by hand. Each answers 409 where no network printer has that job. */
export const printingApi = {
  receipt: endpoint({
    method: 'POST',
    path: '/invoices/:invoiceId/print',
    summary: "Print an invoice's receipt. A second copy says REPRINT",
    access,
    input: nothing,
    reply: done,
  }),
  token: endpoint({
    method: 'POST',
    path: '/orders/:orderId/print-token',
    summary: "Print an order's token",
    access,
    input: nothing,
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
