import { v7 as uuid } from 'uuid';
import * as z from 'zod';
import { LAPSED } from '#shared/access/lapse.ts';
import type { Endpoint, ReplyOf, Sent } from '#shared/api/endpoint.ts';
import { Refused, request, type RequestOptions } from './request.ts';
import { currentUser, refreshSession, rememberUser, userMay } from './session.ts';

const MAX_FAILED_RETRIES = 3;
let failedRetries = 0;

function isRefused(error: unknown, status: number): boolean {
  return error instanceof Refused && error.status === status;
}

const lapse = z.object({ reason: z.literal(LAPSED) });

/**
 * Calls the API as the signed-in user. A write gets a fresh idempotency key unless it brings its own, and a
 * 401 or 403 is tried once more after a refresh. Rejects with `Refused` or `Unreachable`.
 */
export async function call<E extends Endpoint>(
  endpoint: E,
  sent: Sent<E>,
  options: RequestOptions = {},
): Promise<ReplyOf<E>> {
  const keyed = { ...options, idempotencyKey: options.idempotencyKey ?? uuid() };
  const seemedAllowed = userMay(currentUser(), endpoint.access);
  try {
    return await request(endpoint, sent, keyed);
  } catch (error) {
    if (endpoint.access === 'public' || !(isRefused(error, 401) || isRefused(error, 403))) throw error;
    await refreshSession();
    if (!currentUser()) throw error;
  }
  try {
    const reply = await request(endpoint, sent, keyed);
    failedRetries = 0;
    return reply;
  } catch (error) {
    // The refresh has told the guards, which lead to the subscription's page.
    if (error instanceof Refused && lapse.safeParse(error.reply).success) throw error;
    if (isRefused(error, 401) && ++failedRetries > MAX_FAILED_RETRIES) rememberUser(null);
    // One forbidden action, such as a cancel that needs a manager, is explained where it was tried.
    // Where the refresh has just shown a scope to be gone, the guards decide: the page may not need it.
    const screenIsClosed = userMay(currentUser(), endpoint.access)
      ? endpoint.method === 'GET'
      : !seemedAllowed;
    // A paired till stays where it is, whatever the person at it may not do.
    if (isRefused(error, 403) && screenIsClosed && !currentUser()?.screen) location.assign('/no-access');
    throw error;
  }
}
