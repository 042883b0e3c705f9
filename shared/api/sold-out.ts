import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { done, endpoint, nothing } from './endpoint.ts';
import { flag } from './fields.ts';

const access = [...SCREEN_SCOPES.till, ...SCREEN_SCOPES.kitchen, ...SCREEN_SCOPES.settings];

const MOST_LEFT = 9999;
const BAD_COUNT = `How many are left must be a whole number from 0 to ${MOST_LEFT}.`;

export const portionsLeft = z.int(BAD_COUNT).min(0, BAD_COUNT).max(MOST_LEFT, BAD_COUNT);

export const soldOutApi = {
  list: endpoint({
    method: 'GET',
    path: '/sold-out',
    summary: 'The dishes that are counted down, and how many of each are left. 0 is sold out',
    access,
    input: nothing,
    reply: z.array(z.object({ id: z.string(), left: z.number() })),
  }),
  dishes: endpoint({
    method: 'GET',
    path: '/sold-out/dishes',
    summary: 'The name of every dish, for a screen that does not hold the menu',
    access,
    input: nothing,
    reply: z.array(z.object({ id: z.string(), title: z.string() })),
  }),
  set: endpoint({
    method: 'POST',
    path: '/menu-items/:id/sold-out',
    summary: 'Mark a dish sold out, put it back on sale, or count it down from `left`',
    access,
    input: z.object({ soldOut: flag.nullish(), left: portionsLeft.nullish() }),
    reply: done,
  }),
};
