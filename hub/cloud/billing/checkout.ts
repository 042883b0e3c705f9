import type { Caller } from '#core/auth/sessions.ts';
import type { BillingRow } from '#core/db/tables.ts';
import { Refusal } from '#shared/refusal.ts';
import { BILLING_ID, billingOf, type Biller } from './biller.ts';
import { priceOnSale } from './plan.ts';
import { reconcile, RESTAURANT_KEY } from './reconcile.ts';
import { isFailing, isOpen, isPaid, NEVER_SUBSCRIBED } from './standing.ts';

type Checkout = NonNullable<BillingRow['checkout']>;

export const CANNOT_SUBSCRIBE = "Can't retrieve the product subscription, Please try after sometime!";

/** The operator may have deleted it, or gone from test keys to live ones. */
async function isGone({ stripe }: Biller, customerId: string): Promise<boolean> {
  try {
    return (await stripe.customers.retrieve(customerId)).deleted === true;
  } catch (error) {
    if (error instanceof stripe.errors.StripeError && error.code === 'resource_missing') return true;
    throw error;
  }
}

/** Of two tabs that each make a customer, the first to record it wins, and the other's is never used. */
async function ensureCustomer(biller: Biller, { tenantId, user }: Caller): Promise<BillingRow> {
  const known = await billingOf(biller.database.reader(tenantId));
  if (known && (isOpen(known) || !(await isGone(biller, known.customerId)))) return known;

  const customer = await biller.stripe.customers.create({
    ...(user.username.includes('@') && { email: user.username }),
    name: user.name,
    metadata: { [RESTAURANT_KEY]: tenantId },
  });
  return biller.database.write(tenantId, async (db) => {
    const row = await billingOf(db);
    const fresh = { ...NEVER_SUBSCRIBED, customerId: customer.id, checkout: null, askAgainAt: null };
    if (!row) await db.insert('billing', { id: BILLING_ID, ...fresh, doubled: null, asked: 0, answered: 0 });
    else if (row.customerId === known?.customerId) await db.update('billing', BILLING_ID, fresh);
    return db.get('billing', BILLING_ID);
  });
}

async function newCheckout(biller: Biller, tenantId: string, customer: string): Promise<Checkout> {
  const price = await priceOnSale(biller);
  if (!price) throw new Refusal(503, CANNOT_SUBSCRIBE);
  const { id, url, expires_at } = await biller.stripe.checkout.sessions.create({
    mode: 'subscription',
    customer,
    client_reference_id: tenantId,
    line_items: [{ price: price.id, quantity: 1 }],
    subscription_data: { metadata: { [RESTAURANT_KEY]: tenantId } },
    success_url: `${biller.publicUrl()}/success`,
    cancel_url: `${biller.publicUrl()}/cancelled-payment`,
  });
  if (!url) throw new Error(`Stripe gave no address for the Checkout session ${id}`);
  return { id, url, expiresAt: expires_at * 1000 };
}

/** A session can be paid once, and every tab on every node is sent to the same one. */
export async function startCheckout(biller: Biller, owner: Caller): Promise<{ url: string }> {
  const { tenantId } = owner;
  const { customerId, checkout: last } = await ensureCustomer(biller, owner);
  // In this order, a payment made between the two questions shows in the second.
  const isLastOpen = last && (await biller.stripe.checkout.sessions.retrieve(last.id)).status === 'open';
  const subscriptions = await reconcile(biller, tenantId);
  if (subscriptions.some(isPaid)) throw new Refusal(409, 'This restaurant already has a subscription.');
  if (subscriptions.some(isFailing))
    throw new Refusal(
      409,
      'The subscription has an unpaid invoice. Pay that, or cancel it and subscribe again.',
    );
  if (isLastOpen) return { url: last.url };

  const made = await newCheckout(biller, tenantId, customerId);
  return biller.database.write(tenantId, async (db) => {
    const { checkout } = await db.get('billing', BILLING_ID);
    // Another tab was quicker. Nobody learns the address of this one, so it expires unpaid.
    if (checkout && checkout.id !== last?.id) return { url: checkout.url };
    await db.update('billing', BILLING_ID, { checkout: made, askAgainAt: db.now });
    return { url: made.url };
  });
}
