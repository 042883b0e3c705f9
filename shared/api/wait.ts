import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { endpoint, nothing } from './endpoint.ts';

const wait = z.object({
  /** Half of the recent orders took no longer than `from`, and nine in ten no longer than `to`. */
  minutes: z.object({ from: z.number(), to: z.number() }).nullable(),
});

export type Wait = z.output<typeof wait>;

export const waitApi = {
  estimate: endpoint({
    method: 'GET',
    path: '/screens/wait',
    summary: 'How long an order placed now should take. Null when too few were made lately to say',
    access: SCREEN_SCOPES.board,
    input: nothing,
    reply: wait,
  }),
};
