/**
 * What a hub and the cloud say to each other. The hub links once over HTTP, then keeps a WebSocket open. After
 * `hello` and `welcome` the two ends are alike: each sends one `batch` at a time, and waits for its `ack`.
 *
 * New tables and fields need no new version: an end sets aside what it does not know until it is upgraded.
 * A version is for a change of meaning, and the cloud goes on speaking every version that was ever released.
 */

import * as z from 'zod';
import { STAMP } from '#core/changes/hybrid-clock.ts';
import { STANDINGS } from '#shared/api/cloud-link.ts';
import { done, endpoint } from '#shared/api/endpoint.ts';
import { text } from '#shared/api/fields.ts';

export const PROTOCOLS: readonly number[] = [1];

export const SYNC_PATH = '/sync';

/** Above any batch: the largest order that a till can send, or a photo, fits in one. */
export const LARGEST_MESSAGE_BYTES = 8 * 1024 * 1024;

// More than a message of real records can hold. A flood of tiny ones would keep a node from its other restaurants.
const MOST_CHANGES = 20_000;

/** Closes a conversation on purpose. The reason is for the owner, and must fit a close frame's 123 bytes. */
export const GOODBYE = 4000;

const name = z.string().regex(/^[\w-]{1,100}$/);
const count = z.int().min(0);
const origin = z.string().regex(/^[\da-f]{12}$/);
const stamp = z.string().regex(STAMP);

/** Only the frame: what is inside is checked record by record, so that a bad one is refused alone. */
const change = z.object({
  table: z.string(),
  id: z.string(),
  kind: z.string(),
  fields: z.record(z.string(), z.unknown()),
});

export const transaction = z.object({ stamp, epoch: count, changes: z.array(change) });

/** How far into the sender's records. While `copyAt` is set a whole copy is under way, and the log follows it. */
const position = z.object({
  seq: count,
  copyAt: z.object({ table: name, id: text('An id', 300) }).nullable(),
});

const hello = z.object({
  type: z.literal('hello'),
  protocols: z.array(z.number()),
  name: text('A name', 200),
  version: text('A version', 50),
  logId: name,
  origin,
  epoch: count,
  /** The most of its log that it knows the cloud to have. */
  acknowledged: count.nullable(),
  /** What it has of the cloud's. */
  holds: position.extend({ logId: name }).nullable(),
});

const welcome = z.object({
  type: z.literal('welcome'),
  protocol: z.number(),
  standing: z.enum(STANDINGS),
  logId: name,
  origin,
  epoch: count,
  /** Where the hub is to go on from. Null asks for a whole copy. */
  holds: position.nullable(),
});

const batch = z.object({
  type: z.literal('batch'),
  /** Null starts a whole copy. */
  from: position.nullable(),
  to: position,
  more: z.boolean(),
  transactions: z
    .array(transaction)
    .max(MOST_CHANGES)
    .refine((all) => all.reduce((sum, { changes }) => sum + changes.length, 0) <= MOST_CHANGES),
});

const ack = z.object({ type: z.literal('ack'), to: position });

export const message = z.discriminatedUnion('type', [hello, welcome, batch, ack]);

export type SentChange = z.output<typeof change>;
export type Transaction = z.output<typeof transaction>;
export type Position = z.output<typeof position>;
export type Hello = z.output<typeof hello>;
export type Welcome = z.output<typeof welcome>;
export type Batch = z.output<typeof batch>;
export type Message = z.output<typeof message>;

export const isPartOfCopy = ({ from }: Pick<Batch, 'from'>): boolean => from === null || from.copyAt !== null;

export const syncApi = {
  link: endpoint({
    method: 'POST',
    path: '/sync/link',
    summary: 'For a hub: trade a link code for a credential',
    access: 'public',
    input: z.object({
      code: text('A code', 40),
      protocols: hello.shape.protocols,
      name: hello.shape.name,
      version: hello.shape.version,
      /** Made by the hub, so that it can ask again if the answer is lost. */
      secret: z.string().regex(/^[\w-]{40,100}$/),
      /** Null from an empty hub. */
      restaurant: z.object({ id: name, isInUse: z.boolean(), logId: name, stamp, epoch: count }).nullable(),
    }),
    reply: done.extend({
      credential: z.string().max(400),
      epoch: count,
      stamp,
      origin,
      ownerId: name,
      /** Whose settings stand. Neither's, if the two are copies of one restaurant. */
      leader: z.enum(['hub', 'cloud']).nullable(),
      /** For an empty hub, the settings without which there is no restaurant. */
      founding: z.array(transaction),
    }),
  }),
};
