import { once, setMaxListeners } from 'node:events';
import { request, STATUS_CODES, type IncomingMessage } from 'node:http';
import { isIP, type Socket } from 'node:net';
import { addAbortSignal } from 'node:stream';
import { connect as secure } from 'node:tls';
import * as z from 'zod';
import { cleanText } from '#shared/api/fields.ts';
import type { Letter } from './letter.ts';
import { checkedAddresses, hostOf, OutOfReach, type Reach } from './reach.ts';

const MOST_REDIRECTS = 3;
const EXCERPT_BYTES = 200;
// Leaves time to try a name's other addresses.
const CONNECT_MS = 5000;

const POST_AGAIN = [301, 307, 308];
/** The receiver has taken the form, and its answer is elsewhere. Google's Apps Script does this. */
const SEE_OTHER = [302, 303];

const TROUBLES: Partial<Record<string, string>> = {
  ECONNREFUSED: 'The receiver refused the connection.',
  ECONNRESET: 'The receiver hung up without answering.',
  EHOSTUNREACH: 'There is no route to the receiver.',
  ENETUNREACH: 'There is no route to the receiver.',
};

export interface Outcome {
  verdict: 'delivered' | 'tryAgain' | 'refused';
  /** In our own words, or the status. */
  answer: string;
  /** How the reply began. */
  excerpt?: string;
}

/** Its message is fit for the owner. */
class Undelivered extends Error {}

const coded = z.object({ code: z.string() });

async function dial(url: URL, reach: Reach, signal: AbortSignal): Promise<Socket> {
  const port = Number(url.port || (url.protocol === 'https:' ? 443 : 80));
  let failure: unknown = new Undelivered('The name in the address could not be looked up.');
  for (const address of await checkedAddresses(url, reach, signal)) {
    signal.throwIfAborted();
    const socket = addAbortSignal(signal, reach.connect(address, port));
    socket.setTimeout(CONNECT_MS, () =>
      socket.destroy(new Undelivered('The receiver could not be reached.')),
    );
    try {
      await once(socket, 'connect');
      return socket.setTimeout(0);
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

/** With no letter, a GET. */
async function ask(
  url: URL,
  letter: Letter | null,
  reach: Reach,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const socket = await dial(url, reach, signal);
  const host = hostOf(url);
  // The certificate must be the name's, though the connection was made by address.
  const line =
    url.protocol === 'https:' ? secure({ socket, host, servername: isIP(host) ? undefined : host }) : socket;
  return new Promise((resolve, reject) => {
    const method = letter ? 'POST' : 'GET';
    const headers = { ...letter?.headers, host: url.host };
    request(url, { protocol: 'http:', createConnection: () => line, method, headers, signal }, resolve)
      .on('error', reject)
      .on('close', () => reject(new Undelivered(TROUBLES.ECONNRESET)))
      .end(letter?.body);
  });
}

async function excerptOf(reply: AsyncIterable<Buffer>): Promise<string> {
  let start = Buffer.alloc(0);
  try {
    for await (const chunk of reply) {
      start = Buffer.concat([start, chunk]);
      if (start.length >= EXCERPT_BYTES) break;
    }
  } catch {
    // The status has come, and stands.
  }
  return cleanText(start.toString('utf8', 0, EXCERPT_BYTES).replace(/\s+/g, ' '));
}

function redirected(from: URL, location: string): URL {
  const to = URL.canParse(location, from.href) ? new URL(location, from) : null;
  if (to && ['https:', from.protocol].includes(to.protocol)) return to;
  throw new OutOfReach('The receiver redirected to an address that is not https.');
}

async function follow(first: URL, letter: Letter, reach: Reach, signal: AbortSignal): Promise<Outcome> {
  let url = first;
  let isTaken = false;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const reply = await ask(url, isTaken ? null : letter, reach, signal);
    const { statusCode: status = 0, headers } = reply;
    if (!headers.location || ![...POST_AGAIN, ...SEE_OTHER].includes(status)) {
      return {
        verdict: status >= 200 && status < 300 ? 'delivered' : 'tryAgain',
        answer: `${status} ${STATUS_CODES[status] ?? ''}`.trim(),
        excerpt: await excerptOf(reply),
      };
    }
    reply.destroy();
    url = redirected(url, headers.location);
    isTaken ||= SEE_OTHER.includes(status);
  }
  throw new OutOfReach(`The receiver redirected more than ${MOST_REDIRECTS} times.`);
}

/** One attempt, until `signal` ends it. Every address on the way is checked first. Never rejects. */
export async function post(url: string, letter: Letter, reach: Reach, signal: AbortSignal): Promise<Outcome> {
  // Every look-up and connection on the way listens to it.
  setMaxListeners(0, signal);
  try {
    return await follow(new URL(url), letter, reach, signal);
  } catch (error) {
    if (error instanceof OutOfReach) return { verdict: 'refused', answer: error.message };
    if (signal.aborted) return { verdict: 'tryAgain', answer: 'The receiver did not answer in time.' };
    if (error instanceof Undelivered) return { verdict: 'tryAgain', answer: error.message };
    const code = coded.safeParse(error).data?.code ?? 'unknown';
    const what = /CERT|VERIFY/.test(code)
      ? "The receiver's certificate is not trusted"
      : 'The connection failed';
    return { verdict: 'tryAgain', answer: TROUBLES[code] ?? `${what} (${code}).` };
  }
}
