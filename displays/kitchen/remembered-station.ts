import * as z from 'zod';
import { stored } from '#kit/device/stored.ts';
import type { Post } from './tickets.ts';

type Stationed = Pick<Post, 'stationId' | 'stations'>;

/** With the list, so that a station's screen never starts out with every station's tickets. */
export const keptStation = stored<Stationed>(
  'servery.kitchen.station',
  z.object({
    stationId: z.string().nullable(),
    stations: z.array(z.object({ id: z.string(), title: z.string() })),
  }),
);
