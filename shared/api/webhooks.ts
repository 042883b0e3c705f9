import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { added, done, endpoint, nothing } from './endpoint.ts';
import { blankable, instant, paging, text } from './fields.ts';

export const WEBHOOK_EVENTS = ['order.paid', 'reservation.occupied', 'class.enquiry'] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

/** `withdrawn`: its record was deleted, or its address removed, before it could go. */
const DELIVERY_STATES = ['waiting', 'sending', 'delivered', 'failed', 'withdrawn'] as const;
export type DeliveryState = (typeof DELIVERY_STATES)[number];

export const SECRET_PREFIX = 'whsec_';

const event = z.enum(WEBHOOK_EVENTS);

export const webhookUrl = text('An address', 2000).check(
  z.url({ protocol: /^https?$/, error: 'An address begins with https:// or http://, and names a server.' }),
);

export const webhookForm = z.object({
  event,
  url: blankable(webhookUrl).unwrap().describe('Empty or null switches it off'),
});

const settings = z.object({
  webhooks: z.array(z.object({ event, url: z.string().nullable() })),
  secret: z.string().nullable().describe('Made with the first address'),
});

export type WebhookSettings = z.output<typeof settings>;

const delivery = z.object({
  id: z.string(),
  event,
  isTest: z.boolean(),
  reference: z.string().nullable().describe("The invoice's number or the reservation's code"),
  state: z.enum(DELIVERY_STATES),
  attempts: z.number(),
  lastAnswer: z.string().nullable(),
  createdAt: instant,
  nextAttemptAt: instant.nullable(),
});

export type Delivery = z.output<typeof delivery>;

const access = SCREEN_SCOPES.settings;

export const webhooksApi = {
  read: endpoint({
    method: 'GET',
    path: '/settings/webhooks',
    summary: 'The address of each webhook, and the secret that signs them',
    access,
    input: nothing,
    reply: settings,
  }),
  update: endpoint({
    method: 'POST',
    path: '/settings/webhooks',
    summary: "Set or remove one webhook's address",
    access,
    input: webhookForm,
    reply: done,
  }),
  renewSecret: endpoint({
    method: 'POST',
    path: '/settings/webhooks/renew-secret',
    summary: 'Sign with a new secret from now on',
    access,
    input: nothing,
    reply: done,
  }),
  test: endpoint({
    method: 'POST',
    path: '/settings/webhooks/test',
    summary: 'Send one webhook once, with sample fields',
    access,
    input: z.object({ event }),
    reply: added,
  }),
  deliveries: endpoint({
    method: 'GET',
    path: '/settings/webhooks/deliveries',
    summary: "A page of this server's deliveries, newest first. A linked hub and cloud each list their own",
    access,
    input: z.object(paging(20)),
    reply: z.object({ deliveries: z.array(delivery), hasNext: z.boolean() }),
  }),
  sendAgain: endpoint({
    method: 'POST',
    path: '/settings/webhooks/deliveries/:id/send-again',
    summary: 'Send a delivery now, under the same id',
    access,
    input: nothing,
    reply: done,
  }),
};
