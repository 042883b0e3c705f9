import * as z from 'zod';
import { ROLES, SCOPES, type Rights } from '#shared/access/scopes.ts';
import { SCREEN_ROLES } from '#shared/access/screen-roles.ts';
import { done, endpoint, nothing } from './endpoint.ts';
import { LIMITS, optionalText, requiredText } from './fields.ts';
import { snakeCased } from './snake-cased.ts';

const scopeList = z.codec(z.string().describe('Comma-separated'), z.array(z.enum(SCOPES)), {
  decode: (list) => SCOPES.filter((scope) => list.split(',').includes(scope)),
  encode: (scopes) => scopes.join(','),
});

export const userShape = {
  username: z.string(),
  name: z.string(),
  role: z.enum(ROLES),
  designation: z.string().nullable(),
  photo: z.string().nullable(),
  scope: scopeList,
};

const signedInUser = snakeCased({
  ...userShape,
  tenantId: z.string(),
  /** Missing only from a user that a browser remembered before this was sent. */
  userId: z.string().optional(),
  /** Set where the credential is a paired screen's. */
  screen: snakeCased({
    name: z.string(),
    role: z.enum(SCREEN_ROLES),
    tillId: z.string().nullable(),
  }).optional(),
  /** True in the cloud while the restaurant has no active subscription. Absent where none is needed. */
  lapsed: z.boolean().optional(),
});

export type SignedInUser = z.output<typeof signedInUser>;

export function rightsOf(user: Pick<SignedInUser, 'role' | 'designation' | 'scope'>): Rights {
  return { role: user.role, designation: user.designation, scopes: user.scope };
}

const signedIn = done.extend({ user: signedInUser });

/** Beside the message of the 409 that asks which restaurant is meant. */
export const restaurantChoice = z.object({
  restaurants: z.array(
    z.object({ id: z.string(), name: z.string(), address: z.string().nullable(), role: z.enum(ROLES) }),
  ),
});

export type RestaurantChoice = z.output<typeof restaurantChoice>;

export const sessionApi = {
  signIn: endpoint({
    method: 'POST',
    path: '/auth/signin',
    summary:
      'Start a session, kept in a cookie. Where the password fits at several restaurants, 409 lists them as `restaurants`',
    access: 'public',
    input: z.object({
      username: requiredText('A username', LIMITS.title, 'Please provide username!').toLowerCase(),
      password: z.string('Please provide password!').min(1, 'Please provide password!'),
      restaurant: optionalText('The restaurant', LIMITS.title).describe('The id of the one to sign in to'),
    }),
    reply: signedIn,
  }),
  refresh: endpoint({
    method: 'POST',
    path: '/auth/refresh-token',
    summary: 'Extend the session, and read who it belongs to',
    access: 'signedIn',
    input: nothing,
    reply: signedIn,
  }),
  signOut: endpoint({
    method: 'POST',
    path: '/auth/signout',
    summary: 'End the session',
    access: 'public',
    input: nothing,
    reply: done,
  }),
};
