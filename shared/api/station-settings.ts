import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { added, done, endpoint, nothing } from './endpoint.ts';
import { id, LIMITS, requiredText } from './fields.ts';
import { newOrder } from './owner-fields.ts';

const access = SCREEN_SCOPES.settings;

export const stationForm = z.object({
  title: requiredText('The name', LIMITS.title, "Please provide the station's name."),
});

const route = z.object({ stationId: id.nullable() });
const routed = { id: z.string(), title: z.string(), stationId: z.string().nullable() };

const routing = z.object({
  categories: z.array(z.object(routed)),
  items: z
    .array(z.object({ ...routed, categoryId: z.string().nullable(), noPreparation: z.boolean() }))
    .describe('One whose `stationId` is null follows its category'),
});

export type Routing = z.output<typeof routing>;

export const stationSettingsApi = {
  add: endpoint({
    method: 'POST',
    path: '/settings/stations/add',
    summary: 'Add a station, such as the grill or the bar',
    access,
    input: stationForm,
    reply: added,
  }),
  update: endpoint({
    method: 'POST',
    path: '/settings/stations/:id/update',
    summary: 'Rename a station',
    access,
    input: stationForm,
    reply: done,
  }),
  reorder: endpoint({
    method: 'POST',
    path: '/settings/stations/reorder',
    summary: 'Put stations in a new order',
    access,
    input: newOrder,
    reply: done,
  }),
  delete: endpoint({
    method: 'DELETE',
    path: '/settings/stations/:id',
    summary: 'Delete a station. What was routed to it no longer is',
    access,
    input: nothing,
    reply: done,
  }),
  routing: endpoint({
    method: 'GET',
    path: '/settings/stations/routing',
    summary: 'Every category and menu item, with the station chosen for it',
    access,
    input: nothing,
    reply: routing,
  }),
  routeCategory: endpoint({
    method: 'POST',
    path: '/settings/categories/:id/station',
    summary: "Send a category's items to a station, or with null to none",
    access,
    input: route,
    reply: done,
  }),
  routeItem: endpoint({
    method: 'POST',
    path: '/menu-items/:id/station',
    summary: 'Send a menu item to a station of its own, or with null to that of its category',
    access,
    input: route,
    reply: done,
  }),
};
