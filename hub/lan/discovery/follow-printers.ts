import { isIPv4 } from 'node:net';
import type { PrinterRow } from '#core/db/tables.ts';
import type { Server } from '#core/server.ts';
import { readPrinters } from '../printers/jobs.ts';
import { updatePrinter } from '../printers/manage-printers.ts';
import type { AdvertisedPrinter } from './browse-printers.ts';
import type { Discovery } from './discovery.ts';
import type { Noted } from './notes.ts';
import type { PrinterFinder } from './printer-finder.ts';

const EVERY_MS = 5000;
// One that is off all night is asked after less often.
const EAGER_SEARCHES = 6;

/** Where the printer that was at this one's address is now, unless another of the restaurant's is there. */
export function newHostOf(
  printer: Pick<PrinterRow, 'host' | 'port'>,
  service: string,
  advertised: readonly AdvertisedPrinter[],
  printers: readonly Pick<PrinterRow, 'host'>[],
): string | undefined {
  const [found, twin] = advertised.filter((each) => each.service === service && each.port === printer.port);
  return found && !twin && printers.every(({ host }) => host !== found.host) ? found.host : undefined;
}

/** Notes what advertises itself at each printer's address. When that printer fails there, it is looked for. */
export function followPrinters(
  { app, chores, database }: Server,
  discovery: Discovery,
  finder: PrinterFinder,
): void {
  const { notes } = discovery;
  /** The working printers as they were at the last search. */
  let lastWorking = '[]';
  let searchesDue = 0;

  function serviceOf({ id, host }: PrinterRow): string | undefined {
    const noted = notes.current.printers[id];
    return noted?.host === host ? noted.service : undefined;
  }

  async function move(tenantId: string, printer: PrinterRow, host: string): Promise<void> {
    await database.write(tenantId, async (db) => {
      const now = await readPrinters(db);
      // The owner may have been quicker.
      if (now.some((each) => each.id === printer.id && each.host === printer.host))
        await updatePrinter(db, { id: printer.id, host });
    });
    app.log.warn(`The printer ${printer.title} has moved from ${printer.host} to ${host}`);
  }

  async function run(tenantId: string): Promise<void> {
    if (discovery.lanAddresses().length === 0) return;
    const printers = (await readPrinters(database.reader(tenantId))).filter(({ host }) => isIPv4(host));
    const lost = printers.filter((printer) => printer.status === 'offline' && serviceOf(printer));
    const working = JSON.stringify(
      printers.filter(({ status }) => status !== 'offline').map(({ id, host }) => [id, host]),
    );
    searchesDue = lost.length > 0 ? searchesDue + 1 : 0;
    const isSearchDue =
      lost.length > 0 && (searchesDue < EAGER_SEARCHES || searchesDue % EAGER_SEARCHES === 0);
    if (!isSearchDue && working === lastWorking) return;
    lastWorking = working;

    const advertised = await finder.advertised();
    chores.stopping.throwIfAborted();
    const learnt: Noted['printers'] = {};
    for (const printer of printers) {
      const there = advertised.find(({ host, port }) => host === printer.host && port === printer.port);
      const service = (printer.status === 'offline' ? undefined : there?.service) ?? serviceOf(printer);
      if (!service) continue;
      const host = lost.includes(printer) ? newHostOf(printer, service, advertised, printers) : undefined;
      if (host) await move(tenantId, printer, host);
      learnt[printer.id] = { host: host ?? printer.host, service };
    }
    if (JSON.stringify(learnt) !== JSON.stringify(notes.current.printers))
      await notes.keep({ printers: learnt });
  }

  chores.add({ name: 'follow the printers', everyMs: EVERY_MS, run });
}
