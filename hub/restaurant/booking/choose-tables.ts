import type { DiningTableRow } from '#core/db/tables.ts';
import { seatsAt } from '#shared/api/reservation-forms.ts';
import { areaKey } from '#shared/areas.ts';
import { groupBy } from '#shared/group-by.ts';

type Tables = readonly DiningTableRow[];

const byArea = (tables: Tables): Tables[] => [...groupBy(tables, ({ floor }) => areaKey(floor)).values()];

/** The largest tables, until one more is enough: then the smallest that is. */
function fewestFor(people: number, area: Tables): Tables | null {
  const left = area.toSorted((a, b) => a.seatingCapacity - b.seatingCapacity);
  const joined: DiningTableRow[] = [];
  for (;;) {
    const unseated = people - seatsAt(joined);
    const last = left.find(({ seatingCapacity }) => seatingCapacity >= unseated);
    if (last) return [...joined, last];
    const largest = left.pop();
    if (!largest) return null;
    joined.push(largest);
  }
}

/** The smallest table that fits. Failing that, as few as will do, from one area. */
export function chooseTables(people: number, free: Tables): Tables | undefined {
  return byArea(free)
    .map((area) => fewestFor(people, area))
    .filter((tables) => tables !== null)
    .toSorted((a, b) => a.length - b.length || seatsAt(a) - seatsAt(b))[0];
}

export const mostSeatsAmong = (tables: Tables): number => Math.max(0, ...byArea(tables).map(seatsAt));
