import { Refused } from '#kit/api/request.ts';
import type { Entry } from './entry.ts';

// A fault that follows one order about must not keep every later one from the kitchen.
const MOST_FAILURES = 3;

/**
 * - `refused`: the hub looked at the order itself, and has not got it.
 * - `failed`: it broke on the way through, which may or may not be this order's doing.
 * - `busy`: it can take no order just now, as with a full disk.
 * - `barred`: nobody who may sell is signed in, or the till has just been locked.
 * - `silent`: nothing that can be read came back, so it may have the order.
 */
export type Failure =
  | { kind: 'refused' | 'failed' | 'busy' | 'barred'; message: string }
  | { kind: 'silent' };

export function failureOf(error: unknown): Failure {
  if (!(error instanceof Refused)) return { kind: 'silent' };
  const { status, message } = error;
  if (status === 401 || status === 403) return { kind: 'barred', message };
  if (status === 408 || status === 429 || status > 500) return { kind: 'busy', message };
  return { kind: status === 500 ? 'failed' : 'refused', message };
}

export function troubleAfter(failure: Failure, before: Entry['trouble']): Entry['trouble'] {
  if (failure.kind === 'silent' || failure.kind === 'barred') return before?.setAside ? before : null;
  const failures = (before?.failures ?? 0) + (failure.kind === 'failed' ? 1 : 0);
  const setAside = failure.kind === 'refused' || failures >= MOST_FAILURES;
  return { message: failure.message, failures, setAside };
}
