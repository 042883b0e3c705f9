import type { Api } from '#core/http/api.ts';
import { invoicesApi } from '#shared/api/invoices.ts';
import type { Paper } from '../paper.ts';
import { readPrintSettings, readStore, storeView } from '../settings/store.ts';
import { invoicedOrders } from './invoiced-orders.ts';
import { listInvoices } from './list-invoices.ts';
import { searchInvoices } from './search-invoices.ts';

export function invoiceRoutes(api: Api, paper: Paper): void {
  api.longList(invoicesApi.list, listInvoices);
  api.read(invoicesApi.search, ({ db }, asked) => searchInvoices(db, asked));
  api.read(invoicesApi.orders, ({ db }, { orderIds }) => invoicedOrders(db, orderIds));
  api.read(invoicesApi.init, async ({ db }) => ({
    printSettings: await readPrintSettings(db),
    storeSettings: storeView(await readStore(db)),
    networkPrinters: await paper.networkPrinters(db),
  }));
}
