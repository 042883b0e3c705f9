import * as z from 'zod';
import { call } from '#kit/api/call.ts';
import { queryOf } from '#kit/api/request.ts';
import { API_ROOT, type Endpoint, type Sent } from '#shared/api/endpoint.ts';

// A year's report or invoices may be counted before the first byte is sent.
const TIMEOUT_MS = 120_000;

/** With the decimal mark of this browser's locale, which its spreadsheet will expect. */
export function csvAddress({ path }: Pick<Endpoint, 'path'>, sent: object = {}): string {
  const decimalMark = (0.5).toLocaleString().includes(',') ? 'comma' : 'point';
  return API_ROOT + path + queryOf({ ...sent, decimalMark });
}

/** Hears a refusal out, but hangs up on a file. */
async function knock(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (!response.ok) return response;
  await response.body?.cancel();
  return new Response('null');
}

/** The browser writes the file to disk as it comes. It would not show why one is refused, so that is asked first. */
export async function downloadCsv<E extends Endpoint>(endpoint: E, sent: Sent<E>): Promise<void> {
  await call<Endpoint>({ ...endpoint, reply: z.null() }, sent, { send: knock, timeoutMs: TIMEOUT_MS });
  Object.assign(document.createElement('a'), { href: csvAddress(endpoint, sent), download: '' }).click();
}
