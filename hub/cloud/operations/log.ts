import type { FastifyRequest } from 'fastify';
import type { Server, ServerOptions } from '#core/server.ts';

export type LogLevel = 'error' | 'warn' | 'info';

// Asked every few seconds, and of interest only when they fail.
const PROBES = ['/healthz', '/readyz', '/metrics'];

/** The pattern, never the address: that may hold a phone number, or the token of a password reset. */
export const routeOf = (request: FastifyRequest): string => request.routeOptions.url ?? 'none';

/** Not its other fields, where PostgreSQL puts the row that it refused, and Stripe the headers of a call. */
function describeError(error: unknown): { type: string; message: string; stack: string; code?: unknown } {
  if (!(error instanceof Error)) return { type: typeof error, message: String(error), stack: '' };
  const { message, stack = '' } = error;
  return { type: error.constructor.name, message, stack, ...('code' in error && { code: error.code }) };
}

/** One JSON object a line. */
export function cloudLog(
  level: LogLevel,
  stream: { write: (line: string) => void },
): ServerOptions['logger'] {
  return {
    level,
    stream,
    timestamp: () => `,"time":"${new Date().toISOString()}"`,
    formatters: { level: (name) => ({ level: name }) },
    serializers: { req: ({ method }) => ({ method }), err: describeError },
  };
}

/** A line for each request as it is answered, under the id that its caller is given too. */
export function logRequests({ app, api }: Server): void {
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('X-Request-Id', request.id);
    done();
  });
  app.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    const { method, ip, log } = request;
    const route = routeOf(request);
    const line = {
      method,
      route,
      status,
      ms: Math.round(elapsedTime),
      ip,
      restaurant: api.findCaller(request)?.tenantId,
    };
    if (status >= 500) log.warn(line, 'Request failed');
    else if (status >= 400 || !PROBES.includes(route)) log.info(line, 'Request answered');
    done();
  });
}
