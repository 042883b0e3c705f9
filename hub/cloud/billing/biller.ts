import type { FastifyBaseLogger } from 'fastify';
import type Stripe from 'stripe';
import type { Database } from '#core/db/database.ts';
import type { Reader } from '#core/db/reader.ts';
import type { BillingRow } from '#core/db/tables.ts';
import type { Server } from '#core/server.ts';
import { Refusal } from '#shared/refusal.ts';
import type { StripeSettings } from './settings.ts';

// Two tries fit inside the ten seconds that a screen waits.
const TIMEOUT_MS = 4000;

export const BILLING_ID = 'billing';

/** What every billing operation works with. */
export interface Biller extends Pick<StripeSettings, 'planKey' | 'webhookSecret'> {
  stripe: Stripe;
  database: Database;
  log: FastifyBaseLogger;
  publicUrl: () => string;
}

function addressOf(apiUrl: string): Stripe.StripeConfig {
  const { protocol, hostname, port } = new URL(apiUrl);
  return protocol === 'http:'
    ? { protocol: 'http', host: hostname, port: port || 80 }
    : { protocol: 'https', host: hostname, port: port || 443 };
}

export async function openBiller(
  { app, database }: Server,
  { secretKey, apiUrl, ...settings }: StripeSettings,
  publicUrl: () => string,
): Promise<Biller> {
  // The SDK is large, and a server that charges nobody never loads it.
  const { Stripe: Sdk } = await import('stripe');
  const stripe = new Sdk(secretKey, {
    timeout: TIMEOUT_MS,
    maxNetworkRetries: 1,
    telemetry: false,
    ...(apiUrl && addressOf(apiUrl)),
  });
  return { ...settings, stripe, database, log: app.log, publicUrl };
}

/** Undefined until the owner first sets out to subscribe. */
export function billingOf(db: Reader): Promise<BillingRow | undefined> {
  return db.find('billing', BILLING_ID);
}

/** Stripe's own words may name keys and ids, so they go to the log and the caller hears `message`. */
export async function orUnavailable<Result>(
  { stripe, log }: Biller,
  message: string,
  work: Promise<Result>,
): Promise<Result> {
  try {
    return await work;
  } catch (err) {
    if (!(err instanceof stripe.errors.StripeError)) throw err;
    log.warn({ type: err.type, code: err.code, requestId: err.requestId }, `Stripe: ${err.message}`);
    throw new Refusal(503, message);
  }
}
