import * as z from 'zod';

/** What `servery kiosk` answers itself. Everything else is the hub's. */
export const KIOSK_PATHS = {
  page: '/kiosk/',
  status: '/kiosk/status',
  choose: '/kiosk/choose',
  forget: '/kiosk/forget',
} as const;

const looking = z.object({
  state: z.literal('looking'),
  /** The restaurant that the screen is paired with. */
  pairedWith: z.string().nullable(),
  /** The address given with `--hub`. */
  givenHub: z.string().nullable(),
  /** What is most likely wrong, once the search has gone on for a while. */
  hint: z.enum(['noNetwork', 'otherHub', 'noAnswer', 'notRunning']).nullable(),
  mayForget: z.boolean(),
});

const choosing = z.object({
  state: z.literal('choosing'),
  hubs: z.array(z.object({ id: z.string(), name: z.string(), address: z.string() })),
});

export const kioskStatus = z.discriminatedUnion('state', [
  looking,
  choosing,
  z.object({ state: z.literal('found') }),
]);

export type KioskStatus = z.output<typeof kioskStatus>;
export type Looking = z.output<typeof looking>;
export type Choosing = z.output<typeof choosing>;
