import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { endpoint, nothing } from './endpoint.ts';
import { money } from './fields.ts';
import { reservation } from './reservation.ts';
import { snakeCased } from './snake-cased.ts';

export const topSellingItem = snakeCased({
  id: z.string(),
  title: z.string(),
  /** Its price on the menu now. */
  price: money,
  /** How many were sold. */
  ordersCount: z.number(),
});

export type TopSellingItem = z.output<typeof topSellingItem>;

export const dashboardApi = {
  today: endpoint({
    method: 'GET',
    path: '/dashboard',
    summary:
      "Today's reservations, best sellers and counts. A repeat customer also ordered on an earlier day",
    access: SCREEN_SCOPES.home,
    input: nothing,
    reply: z.object({
      reservations: z.array(reservation),
      topSellingItems: z.array(topSellingItem),
      ordersCount: z.number(),
      newCustomerCount: z.number(),
      repeatedCustomerCount: z.number(),
      currency: z.string(),
    }),
  }),
};
