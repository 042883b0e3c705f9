import type { CommandContext } from '#core/http/api.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import { wallTimeOf } from '#shared/time/wall-time.ts';
import { OwnersList } from '../listed.ts';
import { expectedDuring } from '../reservations/taken-tables.ts';
import { readStore } from '../settings/store.ts';
import { hasOpenOrder, seatedParties } from './free-table.ts';

export const diningTables = new OwnersList('diningTables', 'Table');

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
