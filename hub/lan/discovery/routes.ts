import type { FastifyRequest } from 'fastify';
import type { PrinterRow } from '#core/db/tables.ts';
import type { Server } from '#core/server.ts';
import { findPrintersApi } from '#shared/api/find-printers.ts';
import { readPrinters } from '../printers/jobs.ts';
import type { Discovery } from './discovery.ts';
import { followPrinters } from './follow-printers.ts';
import { PrinterFinder } from './printer-finder.ts';

export function servePrinterFinding(server: Server, discovery: Discovery): void {
  const { api, chores, database } = server;
  const finder = new PrinterFinder(discovery, chores.stopping);
  const printersOf = (request: FastifyRequest): Promise<PrinterRow[]> =>
    readPrinters(database.reader(api.callerOf(request).tenantId));

  // Both wait on the network, so neither may hold a transaction.
  api.direct(findPrintersApi.nearby, async ({ request }) => finder.nearby(await printersOf(request)));
  api.direct(findPrintersApi.scan, async ({ request }) => finder.scan(await printersOf(request)));
  followPrinters(server, discovery, finder);
}
