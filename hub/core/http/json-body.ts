import type { FastifyInstance } from 'fastify';
import { Refusal } from '#shared/refusal.ts';

/** Reads any body as JSON, whatever a script called it, and takes an empty one as none. */
export function readBodiesAsJson(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => {
    let parsed: unknown;
    try {
      parsed = body === '' ? undefined : JSON.parse(String(body));
    } catch (error) {
      return done(
        new Refusal(
          400,
          `The request body is not valid JSON: ${error instanceof Error ? error.message : ''}`,
        ),
      );
    }
    done(null, parsed);
  });
}
