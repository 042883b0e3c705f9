import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { WebSocket } from 'ws';
import * as z from 'zod';
import { STANDINGS, type Standing } from '#shared/api/cloud-link.ts';
import { API_ROOT, done, type ReplyOf, type Sent } from '#shared/api/endpoint.ts';
import { parseJson } from '#shared/parse-json.ts';
import { Refusal } from '#shared/refusal.ts';
import { Line } from '#sync/line.ts';
import { LARGEST_MESSAGE_BYTES, SYNC_PATH, syncApi } from '#sync/protocol.ts';

const ANSWER_WITHIN_MS = 15_000;

const refusal = done.extend({ standing: z.enum(STANDINGS).optional() });
const failure = z.object({ code: z.string().optional(), cause: z.unknown().optional() });

/** The cloud answered, and said no. */
export class TurnedAway extends Error {
  readonly standing: Standing | undefined;

  constructor(message: string, standing?: Standing) {
    super(message);
    this.standing = standing;
  }
}

/** In an owner's words. */
export function whyUnreachable(error: unknown): string {
  const { code = '', cause } = failure.safeParse(error).data ?? {};
  if (cause) return whyUnreachable(cause);
  if (/ENOTFOUND|EAI_AGAIN/.test(code)) return 'Its name could not be looked up. The internet may be down.';
  if (/CERT|SSL|TLS|SIGNATURE/.test(code)) return "Its certificate is not trusted. Check the hub's date.";
  return 'It does not answer. The internet may be down.';
}

export async function askToLink(
  url: string,
  asked: Sent<typeof syncApi.link>,
): Promise<ReplyOf<typeof syncApi.link>> {
  const { status, body } = await fetch(url + API_ROOT + syncApi.link.path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(asked),
    // A redirect could lead from HTTPS to plain HTTP.
    redirect: 'manual',
    signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
  })
    .then(async (answer) => ({ status: answer.status, body: parseJson(await answer.text()) }))
    .catch((error: unknown) => {
      throw new Refusal(400, `The hub could not reach ${url}. ${whyUnreachable(error)}`);
    });

  const linked = syncApi.link.reply.safeParse(body).data;
  if (status === 200 && linked) return linked;
  const said = refusal.safeParse(body).data?.message;
  if (said && (status === 400 || status === 409 || status === 429)) throw new Refusal(status, said);
  if (status >= 500)
    throw new Refusal(409, `${url} is in trouble just now (${status}). Try again in a minute.`);
  throw new Refusal(400, `${url} is not a Servery cloud. Check the address.`);
}

async function turnedAway(answer: IncomingMessage): Promise<TurnedAway> {
  const said = refusal.safeParse(parseJson(await text(answer).catch(() => ''))).data;
  return new TurnedAway(said?.message ?? `The cloud is not ready (${answer.statusCode}).`, said?.standing);
}

/** The hub dials out, so the restaurant opens no port. */
export function dial(url: string, credential: string, signal: AbortSignal): Promise<Line> {
  const socket = new WebSocket(url.replace(/^http/, 'ws') + API_ROOT + SYNC_PATH, {
    headers: { authorization: `Bearer ${credential}` },
    handshakeTimeout: ANSWER_WITHIN_MS,
    maxPayload: LARGEST_MESSAGE_BYTES,
    perMessageDeflate: false,
  });
  const hangUp = (): void => socket.terminate();
  signal.addEventListener('abort', hangUp);
  socket.once('close', () => signal.removeEventListener('abort', hangUp));
  return new Promise((resolve, reject) => {
    socket.on('error', reject);
    socket.once(
      'unexpected-response',
      (_request, answer) => void turnedAway(answer).then(reject).finally(hangUp),
    );
    socket.once('upgrade', (answer) => socket.once('open', () => resolve(new Line(socket, answer.socket))));
  });
}
