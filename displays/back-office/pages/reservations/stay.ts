import type { Reservation } from '#shared/api/reservation.ts';
import type { StoreTable } from '#shared/api/store.ts';
import { MINUTE_MS, wallTimeOf } from '#shared/time/wall-time.ts';

/** What both forms ask about a visit, as their fields hold it. */
export interface Stay {
  /** On the store's wall clock. */
  date: string;
  durationMinutes: string;
  peopleCount: string;
  status: string;
  tableId: string[];
  notes: string;
}

export function stayOf(booking: Reservation, timeZone: string): Stay {
  return {
    date: wallTimeOf(booking.date, timeZone),
    durationMinutes: String((booking.endsAt - booking.date) / MINUTE_MS),
    peopleCount: String(booking.peopleCount),
    status: booking.status,
    tableId: booking.tableId,
    notes: booking.notes ?? '',
  };
}

export function tablesAmong(tables: readonly StoreTable[], ids: readonly string[]): StoreTable[] {
  return tables.filter(({ id }) => ids.includes(id));
}
