import type { Reader } from '#core/db/reader.ts';
import type { DiningTableRow, ReservationRow } from '#core/db/tables.ts';
import { BOOKING_PROBLEMS, seatsAt } from '#shared/api/reservation-forms.ts';
import { Refusal } from '#shared/refusal.ts';
import { diningTables } from '../tables/edit-tables.ts';
import { takenDuring } from './taken-tables.ts';

async function tablesOf(db: Reader, { tableIds }: ReservationRow): Promise<DiningTableRow[]> {
  const tables = [];
  for (const id of tableIds) tables.push(await diningTables.get(db, id, 400));
  return tables;
}

export async function checkSeats(db: Reader, party: ReservationRow): Promise<void> {
  if (party.peopleCount > seatsAt(await tablesOf(db, party)))
    throw new Refusal(400, BOOKING_PROBLEMS.tooFewSeats);
}

/** A restaurant's commands take turns, so of two hosts who book at once the second sees the first's booking. */
export async function checkTablesAreFree(db: Reader, party: ReservationRow): Promise<void> {
  const taken = await takenDuring(db, party);
  const clash = (await tablesOf(db, party)).find(({ id }) => taken.has(id));
  if (clash) throw new Refusal(409, BOOKING_PROBLEMS.unavailable(clash.title));
}

export async function areaOf(db: Reader, [first = '']: readonly string[]): Promise<string | null> {
  const { floor } = await diningTables.get(db, first, 400);
  return floor === '-' ? null : floor;
}
