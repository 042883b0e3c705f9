import { LRUCache } from 'lru-cache';
import type { Caller } from '#core/auth/sessions.ts';
import type { Server } from '#core/server.ts';
import { Turns } from '#core/turns.ts';
import { billingApi, UNBILLED } from '#shared/api/billing.ts';
import type { Endpoint, Received, ReplyOf } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import { openBiller, orUnavailable, type Biller } from './biller.ts';
import { cancel } from './cancel.ts';
import { CANNOT_SUBSCRIBE, startCheckout } from './checkout.ts';
import { readSubscription } from './details.ts';
import { openInvoice, openPortal } from './fix-payment.ts';
import { gateBySubscription } from './gate.ts';
import { planReader, USUAL_PLAN } from './plan.ts';
import { dueToBeReconciled, reconcile } from './reconcile.ts';
import type { StripeSettings } from './settings.ts';
import { serveWebhook } from './webhook.ts';

const RECONCILE_EVERY_MS = 10 * 60 * 1000;
// Pages that wait for a payment ask again and again, and all restaurants share Stripe's rate limit.
const BETWEEN_CHECKS_MS = 2000;

const NO_ANSWER = "Stripe can't be reached just now. Please try again in a few minutes.";
const CANNOT_CANCEL =
  'Oops! We got issues while processing your request! Please try after sometime! Or contact customer support!';

/** With no settings, billing is off and nothing is gated. */
export async function serveBilling(
  server: Server,
  settings: StripeSettings | undefined,
  publicUrl: () => string,
): Promise<void> {
  const { app, api, database, chores } = server;
  const configured = settings && (await openBiller(server, settings, publicUrl));
  const turns = new Turns();
  const checkedAt = new LRUCache<string, number>({ max: 1000 });

  function billerInUse(): Biller {
    if (!configured) throw new Refusal(404, 'Billing is off here, so there is nothing to pay or cancel.');
    return configured;
  }

  /** Not for every admin, since a hub can make one. */
  function forOwner<E extends Endpoint>(
    endpoint: E,
    ifStripeFails: string,
    act: (biller: Biller, owner: Caller, input: Received<E>) => Promise<ReplyOf<E>>,
  ): void {
    api.direct(endpoint, async ({ request }, input) => {
      const caller = api.callerOf(request);
      const { ownerId } = await database.reader(caller.tenantId).tenant();
      if (caller.user.id !== ownerId)
        throw new Refusal(403, 'Only the owner, who registered this account, can manage its subscription.');
      const biller = billerInUse();
      const acted = turns.take(caller.tenantId, () => act(biller, caller, input));
      return orUnavailable(biller, ifStripeFails, acted);
    });
  }

  api.direct(billingApi.plan, configured ? planReader(configured) : () => Promise.resolve(USUAL_PLAN));
  api.read(billingApi.details, ({ db, user }) =>
    configured ? readSubscription(db, user) : Promise.resolve(UNBILLED),
  );
  forOwner(billingApi.subscribe, CANNOT_SUBSCRIBE, startCheckout);
  forOwner(billingApi.cancel, CANNOT_CANCEL, (biller, { tenantId }, { id }) => cancel(biller, tenantId, id));
  forOwner(billingApi.openInvoice, NO_ANSWER, (biller, { tenantId }) => openInvoice(biller, tenantId));
  forOwner(billingApi.portal, NO_ANSWER, (biller, { tenantId }) => openPortal(biller, tenantId));
  forOwner(billingApi.check, NO_ANSWER, async (biller, { tenantId, user }) => {
    if (database.clock() >= (checkedAt.get(tenantId) ?? 0) + BETWEEN_CHECKS_MS) {
      checkedAt.set(tenantId, database.clock());
      await reconcile(biller, tenantId);
    }
    return database.read(tenantId, (db) => readSubscription(db, user));
  });
  await serveWebhook(app, billerInUse);

  if (!configured) return;
  gateBySubscription(server);
  chores.add({
    name: 'ask Stripe about a subscription',
    everyMs: RECONCILE_EVERY_MS,
    due: () => dueToBeReconciled(configured),
    run: async (tenantId) => {
      await reconcile(configured, tenantId);
    },
  });
}
