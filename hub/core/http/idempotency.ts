import { createHash } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '#shared/refusal.ts';
import { stretch } from '../auth/passwords.ts';
import type { Reader } from '../db/reader.ts';
import type { Writer } from '../db/writer.ts';

const KEY_MAX_LENGTH = 255;

/** An Idempotency-Key, and what was asked under it. */
export interface Attempt {
  key: string;
  fingerprint: string;
}

export async function attemptOf(
  request: FastifyRequest,
  input: object,
  file?: Buffer,
): Promise<Attempt | null> {
  const key = request.headers['idempotency-key'];
  if (typeof key !== 'string' || key === '') return null;
  if (key.length > KEY_MAX_LENGTH)
    throw new Refusal(400, `An Idempotency-Key can be at most ${KEY_MAX_LENGTH} characters.`);

  const asked = `${request.method} ${request.routeOptions.url} ${JSON.stringify(input)}`;
  // A quick hash of a body with a password or a PIN in it would be a quick way to guess that.
  const content = 'password' in input || 'pin' in input ? await stretch(asked, key) : asked;
  return {
    key,
    fingerprint: createHash('sha256')
      .update(content)
      .update(file ?? '')
      .digest('base64url'),
  };
}

export function keyIsUsed(): Refusal {
  return new Refusal(422, 'This Idempotency-Key was already used for a different request.');
}

export async function firstReplyTo(db: Reader, attempt: Attempt | null): Promise<string | null> {
  const first = attempt && (await db.find('replies', attempt.key));
  if (!first) return null;
  if (first.fingerprint !== attempt.fingerprint) throw keyIsUsed();
  return first.body;
}

/** The reply is stored in the command's own transaction: either both are on disk, or neither is. */
export async function once(
  db: Writer,
  attempt: Attempt | null,
  command: () => Promise<string>,
): Promise<string> {
  const first = await firstReplyTo(db, attempt);
  if (first !== null) return first;
  const body = await command();
  if (attempt)
    await db.insert('replies', {
      id: attempt.key,
      fingerprint: attempt.fingerprint,
      body,
      createdAt: db.now,
    });
  return body;
}
