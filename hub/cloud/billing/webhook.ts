import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as z from 'zod';
import { describeAccess } from '#core/http/openapi.ts';
import { WEBHOOK_PATH } from '#shared/api/billing.ts';
import { API_ROOT, type Done } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import { orUnavailable, type Biller } from './biller.ts';
import { reconcile } from './reconcile.ts';

/** All that is read of an event, so the endpoint's API version does not matter. */
const hint = z.object({
  type: z.string().regex(/^(customer\.subscription|invoice|checkout\.session)\./),
  data: z.object({ object: z.object({ customer: z.string() }) }),
});

function signedEvent({ stripe, webhookSecret }: Biller, { body, headers }: FastifyRequest): unknown {
  try {
    const payload = Buffer.isBuffer(body) ? body : '';
    return stripe.webhooks.constructEvent(payload, headers['stripe-signature'] ?? '', webhookSecret);
  } catch {
    throw new Refusal(400, "This is not an event with Stripe's signature from the last five minutes.");
  }
}

/** By the cloud's own record, never by what an event's metadata claims. */
async function restaurantBilledAs({ database }: Biller, customerId: string): Promise<string | undefined> {
  const billed = database.acrossRestaurants.selectFrom('billing').where('customerId', '=', customerId);
  return (await billed.select('tenantId').executeTakeFirst())?.tenantId;
}

async function hear(biller: Biller, request: FastifyRequest): Promise<Done> {
  const customerId = hint.safeParse(signedEvent(biller, request)).data?.data.object.customer;
  const tenantId = customerId && (await restaurantBilledAs(biller, customerId));
  if (!tenantId) return { message: 'That concerns no subscription here.' };
  await orUnavailable(biller, 'Stripe could not be asked. Send this again.', reconcile(biller, tenantId));
  return { message: 'Received.' };
}

export async function serveWebhook(app: FastifyInstance, biller: () => Biller): Promise<void> {
  const schema = { summary: "Takes Stripe's signed events", tags: ['billing'], ...describeAccess('public') };
  // In a scope of its own, because the signature is of the very bytes that were sent.
  await app.register((scope, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) => parsed(null, body));
    scope.post(API_ROOT + WEBHOOK_PATH, { schema, config: { access: 'public' } }, (request) =>
      hear(biller(), request),
    );
    done();
  });
}
