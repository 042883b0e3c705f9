import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { done, endpoint, nothing } from './endpoint.ts';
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
  collect: endpoint({
    method: 'POST',
    path: '/orders/:orderId/collect',
    summary: 'Hand over a Ready order, from the till or the kitchen',
    access: [...SCREEN_SCOPES.orders, ...access],
    input: z.object({ seenSeq }, 'The request body must be a JSON object.'),
    reply: done,
  }),
};
