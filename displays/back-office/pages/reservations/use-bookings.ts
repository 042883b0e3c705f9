import { useRead, type Read } from '#back-office/api/use-read.ts';
import type { ChosenPeriod } from '#back-office/ui/period-filter.tsx';
import { LIMITS } from '#shared/api/fields.ts';
import type { Reservation } from '#shared/api/reservation.ts';
import { reservationsApi, type RESERVATION_FILTERS } from '#shared/api/reservations.ts';
import { addDays, type BusinessDay } from '#shared/time/business-day.ts';

const PER_PAGE = 48;
const LIVE = { topics: ['reservations', 'customers', 'tables'] } as const;

export interface Looking {
  view: 'list' | 'timeline';
  period: ChosenPeriod<(typeof RESERVATION_FILTERS)[number]>;
  q: string;
  page: number;
  /** The timeline's. Left out, it follows today. */
  day?: BusinessDay;
}

export function useBookings({ view, period, q, page, day }: Required<Looking>): {
  bookings: Read<Reservation[]>;
  hasNext: boolean;
} {
  const endpoint = q ? reservationsApi.search : reservationsApi.list;
  // The dates mean nothing to a named period, but make "today" a new read when the day turns.
  const asked = q ? { q } : { from: day, to: day, ...period };
  const listed = useRead(endpoint, view === 'list' ? { ...asked, page, perPage: PER_PAGE } : null, LIVE);
  const isFull = listed.data?.length === PER_PAGE;
  const following = useRead(
    endpoint,
    isFull ? { ...asked, page: page * PER_PAGE + 1, perPage: 1 } : null,
    LIVE,
  );
  // A stay that began the day before may run into this one.
  const days = view === 'timeline' ? { from: addDays(day, -1), to: day, perPage: LIMITS.page } : null;
  const charted = useRead(reservationsApi.list, days, LIVE);
  return { bookings: view === 'list' ? listed : charted, hasNext: Boolean(following.data?.length) };
}
