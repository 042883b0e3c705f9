import { CannotStart } from '#core/cannot-start.ts';

export interface StripeSettings {
  secretKey: string;
  webhookSecret: string;
  /** The lookup key of the one price on sale. */
  planKey: string;
  /** A stand-in's address, in place of Stripe's. */
  apiUrl?: string;
}

const LOOPBACK = ['127.0.0.1', 'localhost'];

function checkedAddress(given: string): string {
  const url = URL.canParse(given) ? new URL(given) : null;
  if (url?.protocol === 'https:' || (url?.protocol === 'http:' && LOOPBACK.includes(url.hostname)))
    return url.origin;
  throw new CannotStart('STRIPE_API_URL must be an HTTPS address, or an HTTP one on this computer.');
}

/** Undefined when none is set, which turns billing off. Half of them would take money and never hear of it. */
export function stripeSettingsFrom(environment: NodeJS.ProcessEnv): StripeSettings | undefined {
  const [secretKey, webhookSecret, planKey, apiUrl] = [
    environment.STRIPE_SECRET_KEY,
    environment.STRIPE_WEBHOOK_SECRET,
    environment.STRIPE_PRICE_LOOKUP_KEY,
    environment.STRIPE_API_URL,
  ].map((value) => value?.trim());
  if (!secretKey && !webhookSecret && !planKey && !apiUrl) return undefined;

  if (!secretKey || !webhookSecret) {
    const missing = [!secretKey && 'STRIPE_SECRET_KEY', !webhookSecret && 'STRIPE_WEBHOOK_SECRET'];
    throw new CannotStart(
      `Billing is only partly set up. Set ${missing.filter(Boolean).join(' and ')}, ` +
        'or unset every STRIPE_ setting to run with billing off.',
    );
  }
  if (!/^[sr]k_/.test(secretKey))
    throw new CannotStart(
      'STRIPE_SECRET_KEY must be a secret or restricted key, which starts with sk_ or rk_.',
    );
  if (!webhookSecret.startsWith('whsec_'))
    throw new CannotStart(
      "STRIPE_WEBHOOK_SECRET must be the endpoint's signing secret, which starts with whsec_.",
    );
  return {
    secretKey,
    webhookSecret,
    planKey: planKey || 'servery_monthly',
    ...(apiUrl && { apiUrl: checkedAddress(apiUrl) }),
  };
}
