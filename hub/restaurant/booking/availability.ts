import type { Reader } from '#core/db/reader.ts';
import type { DiningTableRow } from '#core/db/tables.ts';
import type { bookingApi, Offer } from '#shared/api/booking.ts';
import type { Received } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import { addDays } from '#shared/time/business-day.ts';
import { MINUTE_MS } from '#shared/time/wall-time.ts';
import { listed } from '../listed.ts';
import { heldIn, holdsDuring, walkInHolds, type Span } from '../reservations/taken-tables.ts';
import { readStore, storeView } from '../settings/store.ts';
import type { Venues } from '../site/venues.ts';
import { chooseTables, mostSeatsAmong } from './choose-tables.ts';
import { readRules } from './rules.ts';
import { periodsOn, sittingsOn, todayIn, type Diary } from './sittings.ts';

/** A restaurant that is taking bookings. */
export interface Room extends Diary {
  tables: DiningTableRow[];
}

async function roomIfOpen(db: Reader, venues: Venues): Promise<Room | undefined> {
  const rules = await readRules(db);
  if (!rules.enabled || !(await venues.isListening(db))) return undefined;
  const tables = (await listed(db, 'diningTables')).filter(({ seatingCapacity }) => seatingCapacity > 0);
  const { timeZone } = await readStore(db);
  return tables.length > 0 ? { rules, tables, timeZone, now: db.now } : undefined;
}

export async function takesBookings(db: Reader, venues: Venues): Promise<boolean> {
  return (await roomIfOpen(db, venues)) !== undefined;
}

export async function openRoom(db: Reader, venues: Venues): Promise<Room> {
  const room = await roomIfOpen(db, venues);
  if (!room) throw new Refusal(409, 'We are not taking bookings online just now.');
  return room;
}

const largestPartyIn = ({ rules, tables }: Room): number =>
  Math.min(rules.largestParty, mostSeatsAmong(tables));

/** Reads who is where once, and then answers for any stay within the span which tables the party would get. */
export async function seatingPlan(
  db: Reader,
  room: Room,
  people: number,
  span: Span,
): Promise<(stay: Span) => readonly DiningTableRow[] | undefined> {
  const largest = largestPartyIn(room);
  if (people > largest)
    throw new Refusal(400, `Online we take parties of up to ${largest}. For more, please contact us.`);
  const holds = [
    ...(await holdsDuring(db, span)),
    ...(await walkInHolds(db, room.rules.stayMinutes * MINUTE_MS)),
  ];
  return (stay) => {
    const taken = new Set(heldIn(holds, stay));
    return chooseTables(
      people,
      room.tables.filter(({ id }) => !taken.has(id)),
    );
  };
}

export async function timesWithRoom(
  db: Reader,
  room: Room,
  { date, peopleCount }: Received<typeof bookingApi.times>,
): Promise<string[]> {
  const sittings = sittingsOn(date, room);
  const [first, last] = [sittings[0], sittings.at(-1)];
  if (!first || !last) return [];
  const tablesFor = await seatingPlan(db, room, peopleCount, { ...first, endsAt: last.endsAt });
  return sittings.filter(tablesFor).map(({ time }) => time);
}

export async function offerOf(db: Reader, room: Room): Promise<Offer> {
  const { rules } = room;
  const today = todayIn(room);
  const noticeEndsOn = todayIn({ ...room, now: room.now + rules.noticeMinutes * MINUTE_MS });
  const days = Array.from({ length: rules.daysAhead + 2 }, (_, index) => {
    const date = addDays(today, index - 1);
    // Only the nearest days can have lost their times to the clock.
    const left = date > noticeEndsOn ? periodsOn(date, rules) : sittingsOn(date, room);
    return { date, isOpen: left.length > 0 };
  });
  return {
    today,
    days: days.filter(({ date, isOpen }) => isOpen || date >= today),
    largestParty: largestPartyIn(room),
    stayMinutes: rules.stayMinutes,
    phoneDigits: storeView(await readStore(db)).phoneDigits,
  };
}
