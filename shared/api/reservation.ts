import * as z from 'zod';
import { instant } from './fields.ts';
import { snakeCased } from './snake-cased.ts';

export const RESERVATION_STATUSES = ['booked', 'occupied', 'completed', 'cancelled', 'no_show'] as const;

export const reservation = snakeCased({
  id: z.string(),
  /** The customer's phone. Null, like the name, once the customer is deleted. */
  customerId: z.string().nullable(),
  customerName: z.string().nullable(),
  date: instant,
  endsAt: instant,
  tableId: z.array(z.string()),
  /** The tables' titles, joined by commas. */
  tableTitle: z.string(),
  area: z.string().nullable(),
  status: z.enum(RESERVATION_STATUSES),
  notes: z.string().nullable(),
  peopleCount: z.number(),
  uniqueCode: z.string(),
  /** By the guest, on the booking page. */
  madeOnline: z.boolean(),
  /** The name that the guest gave there, where it is not the customer's. */
  bookedAs: z.string().nullable(),
  createdAt: instant,
  updatedAt: instant,
});

export type Reservation = z.output<typeof reservation>;

/** Whether others must keep off the party's tables. */
export function holdsTables(status: Reservation['status']): boolean {
  return status === 'booked' || status === 'occupied';
}
