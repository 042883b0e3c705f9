import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { done, endpoint, nothing } from './endpoint.ts';
import { instant } from './fields.ts';

export const SCREEN_KINDS = ['till', 'kitchen', 'board', 'customer', 'orders', 'office'] as const;

const seenScreen = z.object({
  id: z.string(),
  kind: z.enum(SCREEN_KINDS),
  tillLetter: z.string().nullable().describe('The till that it is, or that it follows'),
  userName: z.string(),
  address: z.string().nullable(),
  connected: z.boolean(),
  since: instant.describe('When it connected, or when it went'),
});

export type SeenScreen = z.output<typeof seenScreen>;

const computer = z.object({
  disk: z.object({ freeBytes: z.number(), totalBytes: z.number() }).nullable(),
  hubTime: instant.describe('What sales are dated by'),
  computerTime: instant,
});

export type Computer = z.output<typeof computer>;

const access = SCREEN_SCOPES.settings;

export const healthApi = {
  screens: endpoint({
    method: 'GET',
    path: '/health/screens',
    summary: 'The screens that are connected, and those that went in the last twelve hours',
    access,
    input: nothing,
    reply: z.array(seenScreen),
  }),
  computer: endpoint({
    method: 'GET',
    path: '/health/computer',
    summary: "The disk and the clock of the hub's computer",
    access,
    input: nothing,
    reply: computer,
  }),
  setClock: endpoint({
    method: 'POST',
    path: '/health/clock',
    summary: "Tell a hub that doubts its clock what time it is. Without `now`, the computer's clock is right",
    access,
    input: z.object({
      now: z.iso
        .datetime({ offset: true, error: 'The time must look like 2026-05-01T18:30:00Z.' })
        .transform((iso) => Date.parse(iso))
        .optional(),
    }),
    reply: done,
  }),
};
