import type { Reservation } from '#shared/api/reservation.ts';
import { addDays, startOf, type BusinessDay, type StoreClock } from '#shared/time/business-day.ts';
import { MINUTE_MS } from '#shared/time/wall-time.ts';

export const HOUR_MS = 60 * MINUTE_MS;

/** A booking on one table's line, cut to the day. */
export interface Block {
  booking: Reservation;
  from: number;
  until: number;
  /** A party that left early may share its time with the next, so they are drawn one under the other. */
  lane: number;
}

export interface DayPlan {
  from: number;
  until: number;
  /** 23 or 25 of them when the clocks change. */
  hours: number[];
  /** Those that took or will take a table in this day, earliest first. */
  bookings: Reservation[];
  blocksOn: (tableId: string) => Block[];
}

type Stay = Pick<Reservation, 'date' | 'endsAt' | 'status'>;

const endOf = ({ status, endsAt }: Stay, now: number): number =>
  status === 'occupied' ? Math.max(endsAt, now) : endsAt;

export function planDay(
  day: BusinessDay,
  clock: StoreClock,
  all: readonly Reservation[],
  now: number,
): DayPlan {
  const [from, until] = [startOf(day, clock), startOf(addDays(day, 1), clock)];
  const bookings = all
    .filter(({ status }) => status !== 'cancelled' && status !== 'no_show')
    .filter((booking) => booking.date < until && endOf(booking, now) > from);

  function blocksOn(tableId: string): Block[] {
    const laneEnds: number[] = [];
    return bookings
      .filter((booking) => booking.tableId.includes(tableId))
      .map((booking) => {
        const free = laneEnds.findIndex((end) => end <= booking.date);
        const lane = free < 0 ? laneEnds.length : free;
        const end = Math.min(endOf(booking, now), until);
        laneEnds[lane] = end;
        return { booking, from: Math.max(booking.date, from), until: end, lane };
      });
  }
  const hours = Array.from(
    { length: Math.ceil((until - from) / HOUR_MS) },
    (_, hour) => from + hour * HOUR_MS,
  );
  return { from, until, hours, bookings, blocksOn };
}
