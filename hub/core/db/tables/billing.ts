import type { Standing } from '#shared/api/billing.ts';

/** What Stripe last said of a restaurant. There is one row at most, and only in the cloud. */
export interface BillingRow {
  id: string;
  customerId: string;
  subscriptionId: string | null;
  standing: Standing;
  /** When it renews, or else when it ends or ended. */
  endsAt: number | null;
  renews: boolean;
  graceEndsAt: number | null;
  /** The last Checkout session handed out. No other can still be paid. */
  checkout: { id: string; url: string; expiresAt: number } | null;
  doubled: { at: number; refunded: boolean } | null;
  /** Questions to Stripe are numbered, so that a slow answer cannot replace that to a later question. */
  asked: number;
  answered: number;
  /** When to ask again, should no webhook come. */
  askAgainAt: number | null;
}
