import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { done, endpoint, nothing } from './endpoint.ts';
import { instant, optionalText, requiredText } from './fields.ts';

/**
 * - `linked`: it keeps the sales, and syncs both ways.
 * - `replaced`: another hub took its place. It hands in what it had not sent, and sells no more.
 * - `unlinked`: it hands in what it had not sent, then goes on alone.
 * - `revoked`: it may send and read nothing.
 */
export const STANDINGS = ['linked', 'replaced', 'unlinked', 'revoked'] as const;
export type Standing = (typeof STANDINGS)[number];

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** Answers the origin alone, so that any page's address may be pasted. */
const cloudAddress = requiredText('An address', 300, "Please provide the cloud's address!")
  .refine((url) => /^https?:\/\//i.test(url) && URL.canParse(url), {
    error: "The cloud's address looks like https://cloud.example.com.",
    abort: true,
  })
  .refine(
    (url) => new URL(url).protocol === 'https:' || LOOPBACK.test(new URL(url).hostname),
    "The cloud's address must start with https://, or sales would cross the internet unprotected.",
  )
  .transform((url) => new URL(url).origin);

export const cloudStatus = z.object({
  linked: z.boolean(),
  online: z.boolean(),
  pending: z.number().describe('Changes that the cloud has not yet acknowledged'),
  lastSyncedAt: instant.nullable(),
  url: z.string().nullable(),
  /** As the cloud last told it. Null if the hub was never linked. */
  standing: z.enum(STANDINGS).nullable(),
  /** A whole copy of the restaurant is on its way, as after a first link. */
  copying: z.enum(['toCloud', 'fromCloud']).nullable(),
  /** Why the hub is not online, in plain words. */
  problem: z.string().nullable(),
});

export type CloudStatus = z.output<typeof cloudStatus>;

/** Served at the hub. */
export const cloudLinkApi = {
  status: endpoint({
    method: 'GET',
    path: '/cloud/status',
    summary: 'How this hub stands with its cloud',
    access: SCREEN_SCOPES.office,
    input: nothing,
    reply: cloudStatus,
  }),
  link: endpoint({
    method: 'POST',
    path: '/cloud/link',
    summary:
      'Link this hub to a cloud account. For the admin; an empty hub accepts it in place of sign-up, on the same terms',
    access: 'public',
    input: z.object({
      url: cloudAddress,
      code: requiredText('A code', 40, 'Please provide the link code!'),
      setupCode: optionalText('The set-up code', 20),
    }),
    reply: done.extend({ ready: z.boolean().describe('False while an empty hub is still being filled') }),
  }),
};

export const hubView = z.object({
  id: z.string(),
  /** Its computer's. */
  name: z.string(),
  version: z.string(),
  standing: z.enum(STANDINGS),
  online: z.boolean(),
  linkedAt: instant,
  lastHeardAt: instant.nullable(),
  /** When it stopped being the linked one. */
  retiredAt: instant.nullable(),
  /** It has since handed in everything that it had not sent. */
  handedIn: z.boolean(),
});

export type HubView = z.output<typeof hubView>;

export const hubsStatus = z.object({
  /** While there is one, sales are taken there and are read-only in the cloud. */
  linked: hubView
    .extend({
      waitingForHub: z.number().describe('Changes made in the cloud that the hub has not acknowledged'),
      copying: cloudStatus.shape.copying,
      hasMore: z.boolean().describe('The hub is partway through a backlog, so sales are still missing here'),
    })
    .nullable(),
  /** Latest first. */
  former: z.array(hubView),
  /** Whether the caller may link, unlink and revoke. */
  isOwner: z.boolean(),
});

export type HubsStatus = z.output<typeof hubsStatus>;

/** Served in the cloud. Changes are for the admin who registered the account. */
export const hubsApi = {
  status: endpoint({
    method: 'GET',
    path: '/hubs',
    summary: "The restaurant's hub, and those it had before",
    access: SCREEN_SCOPES.office,
    input: nothing,
    reply: hubsStatus,
  }),
  linkCode: endpoint({
    method: 'POST',
    path: '/hubs/link-code',
    summary: 'A code that links one hub, once and soon. That hub replaces any that is linked',
    access: [],
    input: nothing,
    reply: done.extend({ code: z.string(), expiresAt: instant }),
  }),
  unlink: endpoint({
    method: 'POST',
    path: '/hubs/:id/unlink',
    summary: 'Let the hub go on alone once it has handed in its sales. The cloud takes orders again',
    access: [],
    input: nothing,
    reply: done,
  }),
  revoke: endpoint({
    method: 'POST',
    path: '/hubs/:id/revoke',
    summary: 'Shut a lost or stolen hub out: it may send and read nothing',
    access: [],
    input: nothing,
    reply: done,
  }),
};

export const CONFLICT_KINDS = [
  'editedTwice',
  'addedTwice',
  'bookedTwice',
  'paidTwice',
  'twoHubs',
  'rejected',
] as const;

export const conflict = z.object({
  id: z.string(),
  kind: z.enum(CONFLICT_KINDS),
  /** What happened and what was kept, in plain words. */
  message: z.string(),
  raisedAt: instant,
});

export type Conflict = z.output<typeof conflict>;

/** Served at both ends, which show the same list. */
export const conflictsApi = {
  list: endpoint({
    method: 'GET',
    path: '/sync/conflicts',
    summary: 'What syncing settled by itself, or could not take in, for a manager to look at. Latest first',
    access: SCREEN_SCOPES.settings,
    input: nothing,
    reply: z.array(conflict),
  }),
  dismiss: endpoint({
    method: 'POST',
    path: '/sync/conflicts/:id/dismiss',
    summary: 'Mark a conflict as seen. A rejected record is kept, and still tried again',
    access: SCREEN_SCOPES.settings,
    input: nothing,
    reply: done,
  }),
};
