import { expect, test } from 'vitest';
import { stripeSettingsFrom } from './settings.ts';

const KEYS = { STRIPE_SECRET_KEY: 'sk_test_1', STRIPE_WEBHOOK_SECRET: 'whsec_1' };

test('billing is off with no Stripe settings, or empty ones, and on with both keys', () => {
  expect(stripeSettingsFrom({ STRIPE_SECRET_KEY: '', STRIPE_PRICE_LOOKUP_KEY: ' ' })).toBeUndefined();
  expect(stripeSettingsFrom(KEYS)).toEqual({
    secretKey: 'sk_test_1',
    webhookSecret: 'whsec_1',
    planKey: 'servery_monthly',
  });
});

test.each([
  [{ STRIPE_SECRET_KEY: 'sk_test_1' }, 'Set STRIPE_WEBHOOK_SECRET, or unset'],
  [{ STRIPE_WEBHOOK_SECRET: 'whsec_1' }, 'Set STRIPE_SECRET_KEY, or unset'],
  [{ STRIPE_PRICE_LOOKUP_KEY: 'gold' }, 'Set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET'],
  [{ ...KEYS, STRIPE_SECRET_KEY: 'pk_test_1' }, 'starts with sk_ or rk_'],
  [{ ...KEYS, STRIPE_WEBHOOK_SECRET: 'we_1' }, 'starts with whsec_'],
  [{ ...KEYS, STRIPE_API_URL: 'http://stripe.invalid' }, 'must be an HTTPS address'],
])('%o stops the start, and says why', (environment, reason) => {
  expect(() => stripeSettingsFrom(environment)).toThrow(reason);
});
