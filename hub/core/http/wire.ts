import { setImmediate as yieldToOrders } from 'node:timers/promises';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Endpoint, ReplyOf } from '#shared/api/endpoint.ts';
import { cleanText } from '#shared/api/fields.ts';
import { Refusal } from '#shared/refusal.ts';

export const pathParams = z.record(z.string(), z.string().overwrite(cleanText));

export function inputOf({ method, upload }: Endpoint, request: FastifyRequest): unknown {
  // A query has no null: `?page=` is how a form leaves a field out.
  if (method === 'GET' || upload)
    return Object.fromEntries(Object.entries(request.query ?? {}).filter(([, value]) => value !== ''));
  // Its fields would go unread, and the caller be told that they were saved.
  if (request.isMultipart()) throw new Refusal(400, 'Send this as JSON, not as form data.');
  return request.body ?? {};
}

export function encodeReply<E extends Endpoint>(endpoint: E, reply: ReplyOf<E>): string {
  return JSON.stringify(z.encode<E['reply']>(endpoint.reply, reply));
}

export async function* joinLists<E extends Endpoint>(
  endpoint: E,
  parts: AsyncIterable<ReplyOf<E>>,
): AsyncGenerator<string> {
  let before = '[';
  for await (const part of parts) {
    const rows = encodeReply(endpoint, part).slice(1, -1);
    if (!rows) continue;
    yield before + rows;
    before = ',';
    await yieldToOrders();
  }
  yield before === '[' ? '[]' : ']';
}
