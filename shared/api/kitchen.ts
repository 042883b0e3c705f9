import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { done, endpoint, nothing } from './endpoint.ts';
import { id, LIMITS } from './fields.ts';
import { orderGroup } from './order.ts';

const access = SCREEN_SCOPES.kitchen;

const seenSeq = z
  .number()
  .int()
  .min(0)
  .optional()
  .describe(
    'The last `seq` that the screen had heard. A tap is refused if its dish has been sent back since',
  );

const AN_OBJECT = 'The request body must be a JSON object.';

const ticket = z.object(
  {
    stationId: id.nullish().describe("Only the dishes on this station's screen"),
    itemIds: z
      .array(id)
      .max(LIMITS.orderLines)
      .nullish()
      .describe('Only these order items, as a screen showed them'),
    seenSeq,
  },
  AN_OBJECT,
);

export const kitchenApi = {
  list: endpoint({
    method: 'GET',
    path: '/kitchen',
    summary: 'Orders with something left to make, grouped by table',
    access,
    input: nothing,
    reply: z.array(orderGroup),
  }),
  moveItem: endpoint({
    method: 'POST',
    path: '/kitchen/:id',
    summary: 'Start making an order item, or complete one that is being made',
    access,
    input: z.object({ status: z.enum(['preparing', 'completed']), seenSeq }),
    reply: done,
  }),
  seeCancellation: endpoint({
    method: 'POST',
    path: '/kitchen/:id/seen',
    summary: 'Say that a cook has seen a cancelled order item',
    access,
    input: nothing,
    reply: done,
  }),
  bump: endpoint({
    method: 'POST',
    path: '/kitchen/orders/:orderId/bump',
    summary: 'Complete all that is being made for an order. Held dishes stay held',
    access,
    input: ticket,
    reply: done,
  }),
  recall: endpoint({
    method: 'POST',
    path: '/kitchen/orders/:orderId/recall',
    summary: 'Put back the dishes that were finished last, while their order is open',
    access,
    input: ticket,
    reply: done,
  }),
  rush: endpoint({
    method: 'POST',
    path: '/kitchen/orders/:orderId/rush',
    summary: 'Put an order ahead of the others, or with `rush: false` back in its turn',
    access: [...SCREEN_SCOPES.orders, ...access],
    input: z.object({ rush: z.boolean().default(true) }, AN_OBJECT),
    reply: done,
  }),
  call: endpoint({
    method: 'POST',
    path: '/kitchen/orders/:orderId/call',
    summary: 'As the expo, say that what has been made for an order may go out',
    access,
    input: z.object({ seenSeq }, AN_OBJECT),
    reply: done,
  }),
  collect: endpoint({
    method: 'POST',
    path: '/orders/:orderId/collect',
    summary: 'Hand over a Ready order, from the till or the kitchen',
    access: [...SCREEN_SCOPES.orders, ...access],
    input: z.object({ seenSeq }, AN_OBJECT),
    reply: done,
  }),
};
