import type { Api } from '#core/http/api.ts';
import { invoicesApi } from '#shared/api/invoices.ts';
import { listInvoices } from './list-invoices.ts';

export function invoiceRoutes(api: Api): void {
  api.read(invoicesApi.list, ({ db }, period) => listInvoices(db, period));
}
