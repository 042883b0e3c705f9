import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { isOnPlan, PLAN, spot } from '#shared/floor-plan.ts';
import { done, endpoint, nothing } from './endpoint.ts';
import { id, LIMITS, requiredText } from './fields.ts';
import { orderIds } from './orders.ts';
import { posApi, quantity } from './pos.ts';
import { storeTable } from './store.ts';

const access = SCREEN_SCOPES.orders;

const atTable = z.object({ tableId: id });
const onTab = z.object({ tabId: id });

const from = z.union([atTable, onTab], 'from must have a tableId or a tabId.');
/** A tab that is not open yet is opened. One that is keeps its name. */
const to = z.union(
  [atTable, onTab.extend({ name: requiredText("A tab's name", 60, 'A tab needs a name.') })],
  'to must have a tableId, or a tabId and a name of up to 60 characters.',
);

export type Destination = z.output<typeof to>;

const CHOOSE_ITEMS = 'Choose at least one item to move.';
const OFF_THE_PLAN = `A table must stand within the plan's ${PLAN.columns} columns and ${PLAN.rows} rows.`;

export const floorApi = {
  read: endpoint({
    method: 'GET',
    path: '/floor',
    summary: 'Every table, and which are occupied or reserved',
    access,
    input: nothing,
    reply: z.object({ tables: z.array(storeTable), seating: posApi.occupiedTables.reply }),
  }),
  arrange: endpoint({
    method: 'POST',
    path: '/settings/store-tables/arrange',
    summary: "Put tables on their area's floor plan, or with a null spot take them off it",
    access: SCREEN_SCOPES.settings,
    input: z.object({
      tables: z.array(z.object({ id, spot: spot.refine(isOnPlan, OFF_THE_PLAN).nullable() })).max(1000),
    }),
    reply: done,
  }),
  moveParty: endpoint({
    method: 'POST',
    path: '/floor/move-party',
    summary: 'Move every open order of a table or tab, and its seated reservation, to another',
    access,
    input: z.object({
      from,
      to,
      /** Those that the waiter saw. A round sent since moves with them. */
      orderIds,
      /** The waiter knows that another party is there. */
      merge: z.boolean().optional(),
    }),
    reply: done,
  }),
  moveItems: endpoint({
    method: 'POST',
    path: '/floor/move-items',
    summary: 'Move unpaid items, or part of their quantity, to another table or tab',
    access,
    input: z.object({
      from,
      to,
      /** `of` is the whole quantity as the waiter saw it. */
      items: z
        .array(z.object({ id, quantity, of: quantity }), CHOOSE_ITEMS)
        .min(1, CHOOSE_ITEMS)
        .max(LIMITS.orderLines),
    }),
    reply: done,
  }),
  moveSeat: endpoint({
    method: 'POST',
    path: '/floor/move-seat',
    summary: 'Move one guest, with the unpaid items of their seat, to another table or tab',
    access,
    input: z.object({ from, to, seat: z.int().min(1) }),
    reply: done,
  }),
};
