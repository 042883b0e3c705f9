import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '#shared/api/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { DatabaseAway } from '../db/engine.ts';
import { isDiskFull } from '../disk-full.ts';

const DISK_FULL = "The hub's disk is full, so this was not saved. Make room on it, then try again.";
// The connection can break during a commit, so whether it was saved is not known.
const DATABASE_AWAY = 'The database is not answering, so this may not have been done. Try again in a moment.';

function asRefusal(error: FastifyError | Refusal): Refusal | null {
  if (error instanceof Refusal) return error;
  if (isDiskFull(error)) return new Refusal(507, DISK_FULL);
  if (error instanceof DatabaseAway) return new Refusal(503, DATABASE_AWAY);
  if (error.statusCode === 413)
    return new Refusal(413, `A request body can be at most ${LIMITS.bodyBytes / 1024 / 1024} MB.`);
  // Whatever else Fastify turns away is bad input, such as a malformed address.
  const { statusCode = 500 } = error;
  if (statusCode >= 400 && statusCode < 500)
    return new Refusal(statusCode === 404 ? 404 : 400, error.message);
  return null;
}

export function answerError(
  error: FastifyError | Refusal,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const refusal = asRefusal(error);
  if (refusal) {
    void reply.code(refusal.status).send({ message: refusal.message, ...refusal.details });
  } else {
    request.log.error({ err: error }, `${request.method} ${request.routeOptions.url} failed`);
    void reply.code(500).send({ message: 'Something went wrong! The server has logged the cause.' });
  }
}

export function refuseUnknownRoute(request: FastifyRequest): never {
  throw new Refusal(404, `There is no ${request.method} ${request.url.split('?')[0]}.`);
}
