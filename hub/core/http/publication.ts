import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** A reply made ready once, so that each reader costs next to nothing. */
export interface Publication {
  /** Made from the content, so every node gives the same one, before a restart and after. */
  tag: string;
  plain: Buffer;
  gzipped: Buffer;
}

const TAKES_GZIP = /\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i;

export function publish(json: string): Publication {
  const plain = Buffer.from(json);
  const tag = `"${createHash('sha256').update(plain).digest('base64url')}"`;
  return { tag, plain, gzipped: gzipSync(plain) };
}

/** Sets the reply's headers, and answers the least that this reader needs. */
export function bodyFor(
  { tag, plain, gzipped }: Publication,
  { headers }: FastifyRequest,
  reply: FastifyReply,
): Buffer | string {
  reply.headers({ ETag: `W/${tag}`, 'Cache-Control': 'no-cache', Vary: 'Accept-Encoding' });
  if (headers['if-none-match']?.includes(tag)) {
    reply.code(304);
    return '';
  }
  if (!TAKES_GZIP.test(headers['accept-encoding'] ?? '')) return plain;
  reply.header('Content-Encoding', 'gzip');
  return gzipped;
}
