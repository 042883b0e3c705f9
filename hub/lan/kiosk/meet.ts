import { get as getPlain, type IncomingMessage } from 'node:http';
import { get as getSecure, type RequestOptions } from 'node:https';
import type * as z from 'zod';
import { hubIdOf } from '#lan/identity/hub-id.ts';
import { HUB_NAME } from '#lan/own-names.ts';
import { API_ROOT } from '#shared/api/endpoint.ts';
import { hubApi } from '#shared/api/hub.ts';
import { PinnedAgent, type Place } from './pinned-agent.ts';

const LONGEST_ANSWER_BYTES = 64_000;

// No more than is needed, so that hub and screen need not be upgraded together.
const aboutHub = hubApi.about.reply.pick({ name: true, httpsPort: true, authority: true });

type AboutHub = z.output<typeof aboutHub>;

/** A hub that has proved its id. */
export interface MetHub {
  id: string;
  name: string;
  authority: string;
  place: Place;
}

async function ask(get: typeof getSecure, options: RequestOptions, patienceMs: number): Promise<AboutHub> {
  const request = get({
    ...options,
    path: API_ROOT + hubApi.about.path,
    headers: { host: HUB_NAME },
    signal: AbortSignal.timeout(patienceMs),
  });
  const answer = await new Promise<IncomingMessage>((resolve, reject) => {
    request.on('response', resolve).on('error', reject);
    request.on('close', () => reject(new Error('It hung up.')));
  });
  let text = '';
  for await (const part of answer.setEncoding('utf8')) {
    text += String(part);
    if (text.length > LONGEST_ANSWER_BYTES) throw new Error('That is no hub.');
  }
  return aboutHub.parse(JSON.parse(text));
}

/** What the hub is called now. Rejects when it is not there. */
export async function nameOfHub(agent: PinnedAgent, place: Place, patienceMs: number): Promise<string> {
  const { name } = await ask(getSecure, { agent, host: place.address, port: place.port }, patienceMs);
  return name;
}

export const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, '');

/** Where the hub given with `--hub` takes TLS. Nothing it says here is trusted. */
export async function placeOf(given: URL, patienceMs: number): Promise<Place> {
  const address = hostOf(given);
  if (given.protocol === 'https:') return { address, port: Number(given.port || 443) };
  const options = { host: address, port: given.port || 80, agent: false };
  const { httpsPort } = await ask(getPlain, options, patienceMs);
  if (httpsPort === null) throw new Error('That hub has HTTPS turned off.');
  return { address, port: httpsPort };
}

/** Has whoever is at a place prove to be the pinned authority's hub or, with no pin, the hub it says it is. */
export async function meet(place: Place, pinned: string | undefined, patienceMs: number): Promise<MetHub> {
  const stranger = { host: place.address, port: place.port, agent: false, rejectUnauthorized: false };
  const authority = pinned ?? (await ask(getSecure, stranger, patienceMs)).authority;
  const agent = new PinnedAgent(place, authority, patienceMs);
  try {
    return {
      id: hubIdOf(agent.authorityKey),
      name: await nameOfHub(agent, place, patienceMs),
      authority,
      place,
    };
  } finally {
    agent.destroy();
  }
}
