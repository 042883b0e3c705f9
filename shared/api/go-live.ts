import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { done, endpoint, nothing } from './endpoint.ts';
import { instant, money, text } from './fields.ts';

/** Holds the number of orders, so an order rung since the owner last looked is not deleted unseen. */
export function confirmationFor(orders: number): string {
  return `delete ${orders} ${orders === 1 ? 'order' : 'orders'}`;
}

export function confirms(typed: string, orders: number): boolean {
  return orders === 0 || typed.trim().toLowerCase() === confirmationFor(orders);
}

const practice = z.object({
  orders: z.number(),
  invoices: z.number(),
  /** Business days; null with no orders. */
  firstDay: z.string().nullable(),
  lastDay: z.string().nullable(),
  /** What the invoices come to, before credit notes. */
  totals: z.array(z.object({ currency: z.string(), total: money })),
});

const sample = z.object({
  menuItems: z.number(),
  categories: z.number(),
  taxes: z.number(),
  diningTables: z.number(),
  diningAreas: z.number(),
  testimonials: z.number(),
});

const status = z.discriminatedUnion('state', [
  z.object({
    state: z.literal('practising'),
    canBackUp: z.boolean().describe('False where the database makes no backups of its own'),
    sales: practice,
    sample: sample.describe('How many sample records there are'),
  }),
  z.object({ state: z.literal('live'), wentLiveAt: instant, backup: z.string().nullable() }),
]);

export type PracticeSales = z.output<typeof practice>;
export type SampleCounts = z.output<typeof sample>;
export type GoLiveStatus = z.output<typeof status>;
export type Practising = Extract<GoLiveStatus, { state: 'practising' }>;

export const goLiveApi = {
  status: endpoint({
    method: 'GET',
    path: '/go-live',
    summary: 'When the restaurant went live, or else what going live would clear',
    access: SCREEN_SCOPES.settings,
    input: nothing,
    reply: status,
  }),
  goLive: endpoint({
    method: 'POST',
    path: '/go-live',
    summary: 'Takes a backup, then ends the practice. Once only, and only by the admin',
    access: SCREEN_SCOPES.settings,
    input: z.object({
      sales: z.enum(['clear', 'keep'], 'Please choose whether to clear or keep the sales so far.'),
      removeSample: z.boolean().default(false),
      confirmation: text('The confirmation', 100)
        .default('')
        .describe('To clear 12 orders: "delete 12 orders"'),
    }),
    reply: done,
  }),
};
