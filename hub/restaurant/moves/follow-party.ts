import type { Reader } from '#core/db/reader.ts';
import type { NewOrder } from '#shared/api/pos.ts';
import { movedOn } from '#shared/orders/place.ts';
import { Refusal } from '#shared/refusal.ts';

type Round = Pick<NewOrder, 'tableId' | 'tabId' | 'callName' | 'follows' | 'guests'>;

/** A round goes where its party is now, though it was rung for the table or tab that they have left. */
export async function followParty<Rung extends Round>(db: Reader, round: Rung): Promise<Rung> {
  if (round.tabId && round.tableId) throw new Refusal(400, 'An order goes to a table or on a tab, not both.');
  if (round.tabId && !round.callName) throw new Refusal(400, 'A tab needs a name: send it as callName.');
  if (!round.follows?.length) return round;
  const earlier = await db.findEach('orders', round.follows);
  const moved = movedOn(
    round,
    earlier.filter(({ status }) => status === 'open'),
  );
  if (!moved) return round;
  const { tableId, tabId, callName, guests } = moved;
  return { ...round, tableId, tabId, callName, guests };
}
