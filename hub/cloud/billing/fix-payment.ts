import { Refusal } from '#shared/refusal.ts';
import { billingOf, type Biller } from './biller.ts';
import { reconcile } from './reconcile.ts';
import { currentOf, isFailing } from './standing.ts';

export async function openPortal(biller: Biller, tenantId: string): Promise<{ url: string }> {
  const row = await billingOf(biller.database.reader(tenantId));
  if (!row?.subscriptionId) throw new Refusal(409, 'This restaurant has never had a subscription.');
  const { url } = await biller.stripe.billingPortal.sessions.create({
    customer: row.customerId,
    return_url: `${biller.publicUrl()}/dashboard/profile`,
  });
  return { url };
}

/** An invoice's own page takes another card, and works even where the operator has not set the portal up. */
export async function openInvoice(biller: Biller, tenantId: string): Promise<{ url: string }> {
  const current = currentOf(await reconcile(biller, tenantId));
  if (!current || !isFailing(current)) throw new Refusal(409, 'There is no unpaid invoice.');
  const { data } = await biller.stripe.invoices.list({ subscription: current.id, status: 'open', limit: 1 });
  const url = data[0]?.hosted_invoice_url;
  return url ? { url } : openPortal(biller, tenantId);
}
