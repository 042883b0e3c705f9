import type { IncomingMessage } from 'node:http';
import { Refusal } from '#shared/refusal.ts';

const OWN_NAME = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/i;

export const isPageLoad = ({ method, headers }: IncomingMessage): boolean =>
  method === 'GET' &&
  (headers['sec-fetch-dest'] === 'document' || Boolean(headers.accept?.includes('text/html')));

/**
 * Whatever passes is sent on with the screen's credential, so this does the work of a cookie's SameSite as well as
 * the hub's checks of name and origin. Another site may link to the screen, and no more.
 */
export function refusalOf({ method, url, headers }: IncomingMessage): Refusal | null {
  const { host = '', origin, 'sec-fetch-site': site = 'none' } = headers;
  if (!OWN_NAME.test(host)) return new Refusal(403, 'This screen answers only to localhost.');
  if (!url?.startsWith('/')) return new Refusal(400, 'That is not an address on this screen.');
  if (origin !== undefined && origin !== `http://${host.toLowerCase()}`)
    return new Refusal(403, `Requests from the origin ${origin} are not accepted.`);
  const isLink = method === 'GET' && headers['sec-fetch-dest'] === 'document';
  if (site === 'same-origin' || site === 'none' || isLink) return null;
  return new Refusal(403, 'Requests from other sites are not accepted.');
}
