import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { SLUG, SLUG_LENGTH } from '#shared/venue-address.ts';
import { done, endpoint, nothing } from './endpoint.ts';

/** What every page of a venue shows. Anyone may read it. */
export const venue = z.object({
  name: z.string(),
  logo: z.string().nullable(),
  address: z.string().nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  timeZone: z.string(),
  /** Null while the QR menu is off. */
  menuPath: z.string().nullable(),
  /** Whether guests can book online just now. */
  takesBookings: z.boolean(),
});

export type Venue = z.output<typeof venue>;

export const venueApi = {
  read: endpoint({
    method: 'GET',
    path: '/venues/:slug',
    summary: "A venue's name and how to reach it",
    access: 'public',
    input: nothing,
    reply: venue,
  }),
};

export const venueAddressApi = {
  read: endpoint({
    method: 'GET',
    path: '/settings/public-address',
    summary: "Where guests find this restaurant's pages",
    access: SCREEN_SCOPES.settings,
    input: nothing,
    reply: z.object({
      slug: z.string(),
      origin: z.string().nullable().describe("The cloud's. Null at a hub that is not linked"),
    }),
  }),
  update: endpoint({
    method: 'POST',
    path: '/settings/public-address',
    summary: 'Choose the name in /v/{slug}. In the cloud, the last few go on working',
    access: SCREEN_SCOPES.settings,
    input: z.object({
      slug: z
        .string('Please provide an address!')
        .trim()
        .toLowerCase()
        .max(SLUG_LENGTH, `An address can be at most ${SLUG_LENGTH} characters.`)
        .regex(SLUG, 'An address has letters a to z and digits, with single dashes between.'),
    }),
    reply: done,
  }),
};
