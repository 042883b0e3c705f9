import { isDeepStrictEqual } from 'node:util';
import { expectedDuring } from '#restaurant/reservations/taken-tables.ts';
import { seatedParties } from '#restaurant/tables/free-table.ts';
import { LONGEST_STAY_MINUTES, USUAL_STAY_MINUTES } from '#shared/api/reservation-forms.ts';
import { holdsTables } from '#shared/api/reservation.ts';
import { MINUTE_MS } from '#shared/time/wall-time.ts';
import { bookedTwice } from '#sync/conflicts/wording.ts';
import type { Worktop } from './worktop.ts';

// For one batch, and far above any real diary. Bookings are compared in pairs, so without these a heap of them at
// one hour would use up a cloud node's time and memory.
const MOST_PAIRS = 100_000;
const MOST_FINDINGS = 200;

/** A table booked at both ends keeps both bookings, and a manager is told. */
export async function checkBookings(worktop: Worktop): Promise<void> {
  const { db, findings } = worktop;
  let pairs = 0;
  for (const { rowId: id, before, now } of worktop.all('reservations')) {
    if (!now || isDeepStrictEqual(before, now)) continue;
    const party = { ...now, id };
    const stay = party.endsAt - party.startsAt;
    // One end moved it while the other made it longer.
    if (stay <= 0 || stay > LONGEST_STAY_MINUTES * MINUTE_MS) {
      party.endsAt = party.startsAt + USUAL_STAY_MINUTES * MINUTE_MS;
      await db.update('reservations', id, { endsAt: party.endsAt });
    }
    if (!holdsTables(party.status) || party.endsAt <= db.now || pairs >= MOST_PAIRS) continue;

    const others = [...(await expectedDuring(db, party)), ...(await seatedParties(db))];
    pairs += others.length;
    for (const other of others) {
      if (findings.length >= MOST_FINDINGS) break;
      const tableId = other.tableIds.find((each) => party.tableIds.includes(each));
      if (other.id !== id && tableId && other.startsAt < party.endsAt && party.startsAt < other.endsAt)
        findings.push(await bookedTwice(db, tableId, [party, other]));
    }
  }
}
