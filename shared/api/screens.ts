import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { screensHouseRules } from '#shared/house-rules.ts';
import { endpoint, nothing } from './endpoint.ts';
import { blankable, id, instant } from './fields.ts';
import { notSelling } from './not-selling.ts';

const till = z.object({ id: z.string(), letter: z.string() });

export type Till = z.output<typeof till>;

export const screensApi = {
  settings: endpoint({
    method: 'GET',
    path: '/screens/init',
    summary: 'The few settings that any screen may know',
    access: 'signedIn',
    input: nothing,
    reply: z.object({
      storeName: z.string(),
      image: z.string().nullable(),
      currency: z.string(),
      timeZone: z.string(),
      dayStartsAt: z.string(),
      ticketWarnMinutes: z.number(),
      ticketLateMinutes: z.number(),
      /** Today, on the store's clock. A screen asks again when it ends. */
      businessDay: z.string(),
      dayEndsAt: instant,
      notSelling,
      houseRules: screensHouseRules,
    }),
  }),
  build: endpoint({
    method: 'GET',
    path: '/screens/build',
    summary: 'Names the build of the screens being served. A screen of another build reloads itself',
    access: 'public',
    input: nothing,
    reply: z.object({ build: z.string() }),
  }),
  showcase: endpoint({
    method: 'GET',
    path: '/screens/showcase',
    summary: 'Menu pictures for an idle customer display',
    access: SCREEN_SCOPES.customerDisplay,
    input: nothing,
    reply: z.array(z.object({ id: z.string(), title: z.string(), image: z.string() })),
  }),
  registerTill: endpoint({
    method: 'POST',
    path: '/tills/register',
    summary: 'Give a till its id and letter. A till that sends the id it was given keeps both',
    access: SCREEN_SCOPES.till,
    input: z.object({ id: blankable(id) }),
    reply: till,
  }),
  tills: endpoint({
    method: 'GET',
    path: '/tills',
    summary: 'The tills that a customer display can follow',
    access: SCREEN_SCOPES.customerDisplay,
    input: nothing,
    reply: z.array(till.extend({ online: z.boolean() })),
  }),
};
