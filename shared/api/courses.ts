import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { done, endpoint, nothing } from './endpoint.ts';
import { id, LIMITS } from './fields.ts';
import { orderIds } from './orders.ts';

const access = SCREEN_SCOPES.orders;

const CHOOSE_ITEMS = 'itemIds must list at least one order item.';

function countUpTo(name: string, most: number): z.ZodInt {
  const problem = `${name} must be a whole number from 1 to ${most}.`;
  return z.int(problem).min(1, problem).max(most, problem);
}

const course = countUpTo('A course', LIMITS.courses);
const seat = countUpTo('A seat', LIMITS.guests);
export const guests = countUpTo('The number of guests', LIMITS.guests);

/** When a line is served, and to whom. With none of these it goes at once, to the table. */
export const servingShape = {
  course: course.nullish(),
  /** Not to be made until it is fired. */
  held: z.boolean('held must be true or false.').nullish(),
  seat: seat.nullish(),
};

export const coursesApi = {
  fire: endpoint({
    method: 'POST',
    path: '/orders/fire',
    summary: 'Send a held course of these orders to the kitchen. With no course, all that is held',
    access,
    input: z.object({ orderIds, course: course.nullish() }),
    reply: done,
  }),
  fireItem: endpoint({
    method: 'POST',
    path: '/orders/fire-item/:id',
    summary: 'Send one held order item to the kitchen',
    access,
    input: nothing,
    reply: done,
  }),
  holdItem: endpoint({
    method: 'POST',
    path: '/orders/hold-item/:id',
    summary: 'Hold an order item that no cook has started',
    access,
    input: nothing,
    reply: done,
  }),
  serve: endpoint({
    method: 'POST',
    path: '/orders/serve',
    summary: 'Mark these order items delivered, passing over any that is no longer ready',
    access,
    input: z.object({
      itemIds: z.array(id, CHOOSE_ITEMS).min(1, CHOOSE_ITEMS).max(LIMITS.orderLines),
    }),
    reply: done,
  }),
  setGuests: endpoint({
    method: 'POST',
    path: '/orders/guests',
    summary: 'Say how many guests these orders are for',
    access,
    input: z.object({ orderIds, guests }),
    reply: done,
  }),
  setSeat: endpoint({
    method: 'POST',
    path: '/orders/seat-item/:id',
    summary: 'Give an order item to a seat, or with null to the whole table',
    access,
    input: z.object({ seat: seat.nullable() }),
    reply: done,
  }),
};
