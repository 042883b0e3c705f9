import type { Printer } from '#shared/api/printers.ts';

type Serving = Pick<Printer, 'role' | 'stationIds'>;

export const printsEverything = ({ stationIds }: Serving): boolean => stationIds.length === 0;

/** Where a station's items print. What no printer serves goes to the oldest alone, so that it is made, and made once. */
export function printersFor<P extends Serving>(oldestFirst: readonly P[], stationId: string | null): P[] {
  const inKitchen = oldestFirst.filter(({ role }) => role === 'kitchen');
  const serving = inKitchen.filter(
    (printer) => printsEverything(printer) || printer.stationIds.some((id) => id === stationId),
  );
  return serving.length > 0 ? serving : inKitchen.slice(0, 1);
}
