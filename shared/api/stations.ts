import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { endpoint, nothing } from './endpoint.ts';

const station = z.object({ id: z.string(), title: z.string() });

export type Station = z.output<typeof station>;

export const stationsApi = {
  list: endpoint({
    method: 'GET',
    path: '/kitchen/stations',
    summary: "The kitchen's stations, in the owner's order",
    access: [...SCREEN_SCOPES.kitchen, ...SCREEN_SCOPES.orders, ...SCREEN_SCOPES.settings],
    input: nothing,
    reply: z.array(station),
  }),
};
