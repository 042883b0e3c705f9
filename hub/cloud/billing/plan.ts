import type Stripe from 'stripe';
import type { Plan } from '#shared/api/billing.ts';
import { minor, toMajor } from '#shared/money/money.ts';
import type { Biller } from './biller.ts';

const FRESH_MS = 60 * 60 * 1000;
const RETRY_MS = 60 * 1000;

export const USUAL_PLAN: Plan = { id: null, amount: 5, currency: 'USD', interval: 'month', intervalCount: 1 };

/** Stripe counts these in other units than ISO 4217 does. Each is read as a currency that has Stripe's decimals. */
const COUNTED_LIKE: Partial<Record<string, string>> = { ISK: 'USD', UGX: 'USD', MGA: 'JPY' };

export async function priceOnSale({ stripe, planKey, log }: Biller): Promise<Stripe.Price | undefined> {
  const { data } = await stripe.prices.list({ lookup_keys: [planKey], active: true, type: 'recurring' });
  if (data.length === 0) log.error(`Stripe has no active recurring price with the lookup key ${planKey}`);
  return data[0];
}

function planOf({ lookup_key, unit_amount, currency: code, recurring }: Stripe.Price): Plan | null {
  if (unit_amount === null || !recurring) return null;
  const currency = code.toUpperCase();
  return {
    id: lookup_key,
    amount: toMajor(minor(unit_amount), COUNTED_LIKE[currency] ?? currency),
    currency,
    interval: recurring.interval,
    intervalCount: recurring.interval_count,
  };
}

/** Anyone may ask, so all askers share one question to Stripe. While it cannot answer, the last price stands. */
export function planReader(biller: Biller): () => Promise<Plan> {
  let plan = Promise.resolve<Plan>({ ...USUAL_PLAN, id: biller.planKey });
  let staleAt = -Infinity;

  async function ask(last: Promise<Plan>): Promise<Plan> {
    const price = await priceOnSale(biller).catch((error: unknown) =>
      biller.log.warn(`Could not read the price from Stripe: ${String(error)}`),
    );
    const found = price && planOf(price);
    if (!found) return last;
    staleAt = biller.database.clock() + FRESH_MS;
    return found;
  }

  return () => {
    const now = biller.database.clock();
    if (now >= staleAt) {
      staleAt = now + RETRY_MS;
      plan = ask(plan);
    }
    return plan;
  };
}
