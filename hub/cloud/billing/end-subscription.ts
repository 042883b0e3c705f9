import type Stripe from 'stripe';
import { BILLING_ID, type Biller } from './biller.ts';
import { isOver } from './standing.ts';

/** Another tab or node may have got there first, which Stripe calls an error. */
export async function endSubscription({ stripe }: Biller, id: string): Promise<void> {
  try {
    await stripe.subscriptions.cancel(id);
  } catch (error) {
    if (!(error instanceof stripe.errors.StripeInvalidRequestError)) throw error;
    if (!isOver(await stripe.subscriptions.retrieve(id))) throw error;
  }
}

const idOf = (record: string | { id: string }): string => (typeof record === 'string' ? record : record.id);

/** Resolves to false where only the operator can give the money back. Rejects where trying again may help. */
async function refund({ stripe, log }: Biller, invoice: string): Promise<boolean> {
  const { StripeInvalidRequestError, StripePermissionError } = stripe.errors;
  try {
    const payments = await stripe.invoicePayments.list({ invoice, status: 'paid' });
    const intents = payments.data.flatMap(({ payment }) => payment.payment_intent ?? []).map(idOf);
    for (const intent of intents)
      await stripe.refunds.create({ payment_intent: intent, reason: 'duplicate' });
    return intents.length > 0;
  } catch (error) {
    if (!(error instanceof StripeInvalidRequestError || error instanceof StripePermissionError)) throw error;
    if (error.code === 'charge_already_refunded') return true;
    log.warn({ invoice, code: error.code }, `Stripe: ${error.message}`);
    return false;
  }
}

/** Cancelling comes last: until then the next look at Stripe finds it again, and finishes the job. */
export async function endSurplus(
  biller: Biller,
  tenantId: string,
  { id, latest_invoice }: Stripe.Subscription,
): Promise<void> {
  const invoice = latest_invoice && (await biller.stripe.invoices.retrieve(idOf(latest_invoice)));
  if (invoice && invoice.amount_paid > 0) {
    const refunded = await refund(biller, invoice.id);
    const about = { tenantId, subscription: id, invoice: invoice.id };
    if (refunded) biller.log.warn(about, 'A second subscription was refunded');
    else biller.log.error(about, 'A second subscription could not be refunded. Refund its invoice by hand');
    await biller.database.write(tenantId, (db) =>
      db.update('billing', BILLING_ID, { doubled: { at: db.now, refunded } }),
    );
  }
  await endSubscription(biller, id);
}
