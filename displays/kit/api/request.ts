import * as z from 'zod';
import { APPROVAL_HEADER } from '#shared/access/approval.ts';
import { ROLE_HEADER } from '#shared/access/screen-roles.ts';
import { API_ROOT, RESTAURANT_HEADER, type Endpoint, type ReplyOf, type Sent } from '#shared/api/endpoint.ts';
import { ownRestaurant } from '../device/own-restaurant.ts';
import { texts } from '../texts.ts';
import { appRole } from './app-role.ts';

// Long enough for a slow hub, short enough that a cashier is not left waiting on a dead one.
const TIMEOUT_MS = 10_000;

/** The server answered, and did nothing. */
export class Refused extends Error {
  readonly status: number;
  /** The whole reply, which may hold more than its message. */
  readonly reply: unknown;

  constructor(status: number, reply: unknown) {
    super(z.object({ message: z.string() }).safeParse(reply).data?.message ?? '');
    this.status = status;
    this.reply = reply;
  }
}

/** No answer came. A write may or may not have happened; sending it again with the same key is safe. */
export class Unreachable extends Error {
  constructor() {
    super(texts.unreachable);
  }
}

/** The server's own words where it gave any, else the screen's. */
export function messageOf(error: unknown, fallback: string = texts.somethingWrong): string {
  return ((error instanceof Refused || error instanceof Unreachable) && error.message) || fallback;
}

export interface RequestOptions {
  idempotencyKey?: string;
  /** For asking whose the cookie is now. Any other call is refused unless it is this page's restaurant's. */
  forAnyRestaurant?: boolean;
  /** A manager's, for this one command. */
  approval?: string;
  /** In place of `fetch`, for an endpoint that takes an upload. It adds the body. */
  send?: (url: string, init: RequestInit) => Promise<Response>;
  /** For a call that is slow by its nature. */
  timeoutMs?: number;
}

export function queryOf(input: object): string {
  const given = Object.entries(input).filter(([, value]) => value != null);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query && `?${query}`;
}

function prepare(
  endpoint: Endpoint,
  sent: object,
  { idempotencyKey, approval, forAnyRestaurant }: RequestOptions,
): [string, RequestInit] {
  const input: Record<string, unknown> = { ...sent };
  const path = endpoint.path.replace(/:(\w+)/g, (_, name: string) => {
    const value = String(input[name]);
    delete input[name];
    return encodeURIComponent(value);
  });
  const role = appRole();
  const headers = new Headers(role ? { [ROLE_HEADER]: role } : {});
  const restaurant = ownRestaurant();
  if (restaurant && !forAnyRestaurant) headers.set(RESTAURANT_HEADER, restaurant);
  if (endpoint.method === 'GET') return [API_ROOT + path + queryOf(input), { headers }];
  if (idempotencyKey) headers.set('Idempotency-Key', idempotencyKey);
  if (approval) headers.set(APPROVAL_HEADER, approval);
  if (endpoint.upload) return [API_ROOT + path + queryOf(input), { method: endpoint.method, headers }];
  headers.set('Content-Type', 'application/json');
  return [API_ROOT + path, { method: endpoint.method, headers, body: JSON.stringify(input) }];
}

/** One attempt, with no session handling. Screens use `call`. */
export async function request<E extends Endpoint>(
  endpoint: E,
  sent: Sent<E>,
  options: RequestOptions = {},
): Promise<ReplyOf<E>> {
  const [url, init] = prepare(endpoint, sent, options);
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), options.timeoutMs ?? TIMEOUT_MS);
  let response: Response;
  let reply: unknown;
  try {
    response = await (options.send ?? fetch)(url, {
      ...init,
      credentials: 'same-origin',
      signal: abort.signal,
    });
    reply = await response.json();
  } catch {
    throw new Unreachable();
  } finally {
    clearTimeout(timer);
  }
  // A proxy's answer says nothing of what the server behind it did. 507 is the server's own: its disk is full.
  if (response.status >= 502 && response.status !== 507) throw new Unreachable();
  if (!response.ok) throw new Refused(response.status, reply);
  return z.parse<E['reply']>(endpoint.reply, reply);
}
