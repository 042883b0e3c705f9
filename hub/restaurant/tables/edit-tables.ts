import type { CommandContext } from '#core/http/api.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { tablesApi } from '#shared/api/settings.ts';
import { areaKey } from '#shared/areas.ts';
import { Refusal } from '#shared/refusal.ts';
import { wallTimeOf } from '#shared/time/wall-time.ts';
import { OwnersList } from '../listed.ts';
import { expectedDuring } from '../reservations/taken-tables.ts';
import { readStore } from '../settings/store.ts';
import { hasOpenOrder, seatedParties } from './free-table.ts';

export const diningTables = new OwnersList('diningTables', 'Table');

/** A spot on one area's plan means nothing on another's. */
export async function updateTable(
  { db }: CommandContext,
  { id, ...form }: Received<typeof tablesApi.update>,
): Promise<Done> {
  const { floor, spot } = await diningTables.get(db, id);
  return diningTables.update(db, id, { ...form, spot: areaKey(floor) === areaKey(form.floor) ? spot : null });
}

export async function deleteTable({ db }: CommandContext, { id }: { id: string }): Promise<Done> {
  const { title } = await diningTables.get(db, id);
  if (await hasOpenOrder(db, [id])) {
    throw new Refusal(409, `Table ${title} has an open order. Close or move it first.`);
  }
  if ((await seatedParties(db)).some((party) => party.tableIds.includes(id))) {
    throw new Refusal(409, `A party is seated at table ${title}. Complete or move its reservation first.`);
  }
  const expected = await expectedDuring(db, { startsAt: db.now, endsAt: Number.MAX_SAFE_INTEGER });
  const next = expected.find((party) => party.tableIds.includes(id));
  if (next) {
    const when = wallTimeOf(next.startsAt, (await readStore(db)).timeZone).replace('T', ' ');
    throw new Refusal(
      409,
      `Table ${title} is booked for ${when}. Move or cancel reservation ${next.uniqueCode} first.`,
    );
  }
  return diningTables.archive(db, id);
}
