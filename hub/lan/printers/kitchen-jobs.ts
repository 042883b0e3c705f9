import type { OrderItemRow, PrinterRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import { groupBy } from '#shared/group-by.ts';
import { printersFor, printsEverything } from '#shared/paper/printers-for.ts';
import { kitchenPrinters } from './jobs.ts';
import type { Spooler, Wanted } from './spooler/spooler.ts';

/** The items of one piece of paper. */
interface Share {
  printer: PrinterRow;
  /** Null for a whole order, and for items that have no station. */
  stationId: string | null;
  items: readonly OrderItemRow[];
}

/** A printer that serves everything gets one ticket, and any other a ticket for each station. */
function shareOut(printers: readonly PrinterRow[], items: readonly OrderItemRow[]): Share[] {
  if (items.length === 0) return [];
  const whole = printers.filter(printsEverything).map((printer) => ({ printer, stationId: null, items }));
  const parts = [...groupBy(items, (item) => item.stationId)].flatMap(([stationId, own]) =>
    printersFor(printers, stationId).map((printer) => ({ printer, stationId, items: own })),
  );
  return [...whole, ...parts.filter(({ printer }) => !printsEverything(printer))];
}

/** A dish that is fired, or partly moved, while its ticket waits has a slip of its own to come. */
export async function queueForKitchen(
  db: Writer,
  spooler: Spooler,
  items: readonly OrderItemRow[],
  wanted: Wanted,
): Promise<void> {
  const jobs = shareOut(await kitchenPrinters(db), items).map(({ printer, stationId, items: own }) => ({
    printer,
    stationId,
    itemIds: own.map(({ id }) => id),
    asQueued: own.map(({ held, quantity }) => ({ held, quantity })),
    ...wanted,
  }));
  if (jobs.length > 0) await spooler.queueEach(db, jobs);
}
