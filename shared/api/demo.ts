import * as z from 'zod';
import { sheet } from '#shared/paper/sheet.ts';
import { done, endpoint, nothing } from './endpoint.ts';

/** How many of the printer's latest sheets the demo shows. */
export const SHEETS_SHOWN = 8;

const numberedSheet = z.object({ number: z.number(), sheet });

export type NumberedSheet = z.output<typeof numberedSheet>;

/** Served by `servery demo` alone. */
export const demoApi = {
  enter: endpoint({
    method: 'POST',
    path: '/demo/enter',
    summary: "Sign in as the sample restaurant's owner",
    access: 'public',
    input: nothing,
    reply: done,
  }),
  watch: endpoint({
    method: 'GET',
    path: '/demo',
    summary: 'The simulated service, and the sheets printed after the given one',
    access: 'public',
    input: z.object({ after: z.coerce.number().int().min(0).default(0) }),
    reply: z.object({
      paused: z.boolean(),
      /** The simulated cashier's till. Null until the restaurant has opened. */
      tillId: z.string().nullable(),
      /** Newest first. */
      sheets: z.array(numberedSheet),
      /** Its port is on the demo's own host. */
      cloud: z.object({ port: z.number(), cut: z.boolean() }),
    }),
  }),
  pause: endpoint({
    method: 'POST',
    path: '/demo/pause',
    summary: 'Pause or resume the simulated service',
    access: 'public',
    input: z.object({ paused: z.boolean() }),
    reply: done,
  }),
  cutLine: endpoint({
    method: 'POST',
    path: '/demo/line',
    summary: 'Cut or restore the line between the hub and its cloud',
    access: 'public',
    input: z.object({ cut: z.boolean() }),
    reply: done,
  }),
};
