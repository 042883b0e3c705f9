import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyInstance, type FastifyServerOptions } from 'fastify';
import type { Access } from '#shared/access/scopes.ts';
import { LIMITS } from '#shared/api/fields.ts';
import type { ServerRole } from '#shared/server-role.ts';
import { PinGuesses } from './auth/pin-guesses.ts';
import { Sessions } from './auth/sessions.ts';
import { prune } from './changes/prune.ts';
import { Chores } from './chores.ts';
import type { Database } from './db/database.ts';
import { Api } from './http/api.ts';
import { answerError, refuseUnknownRoute } from './http/errors.ts';
import { FailuresOnly } from './http/failures-only.ts';
import { readBodiesAsJson } from './http/json-body.ts';
import { describeAccess, serveOpenApi } from './http/openapi.ts';
import { serveBuildName, servePages, type Pages } from './http/pages.ts';
import { sendSafetyHeaders } from './http/safety-headers.ts';
import { refuseForeignOrigins } from './http/same-origin.ts';
import { answerBadAddress, WebSocketsOnlyUpgrade } from './http/upgrades.ts';
import { Audience } from './live/audience.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Every route says who may call it, or the server will not start. */
    access?: Access;
  }
}

export interface ServerOptions {
  database: Database;
  /** Browsers share cookies between the ports of a host, so each role has a name of its own. */
  cookieName: string;
  /** A hub, unless it says otherwise. */
  role?: ServerRole;
  logger: FastifyServerOptions['logger'];
  /** The addresses of proxies whose X-Forwarded headers are believed. Nobody's are, unless named here. */
  trustProxy?: string[];
  /** While this holds, nothing is pruned for its age. */
  doubtsClock?: () => boolean;
}

/** What a role builds on. */
export interface Server {
  app: FastifyInstance;
  api: Api;
  pages: Pages;
  database: Database;
  sessions: Sessions;
  /** One count, whether a PIN is tried to unlock a till or to approve something. */
  pinGuesses: PinGuesses;
  audience: Audience;
  chores: Chores;
}

const HOUR_MS = 60 * 60 * 1000;

function noJsonSchemas(): never {
  throw new Error('Describe the route with zod, in shared/api');
}

export async function buildServer({
  database,
  cookieName,
  role = 'hub',
  logger,
  trustProxy,
  doubtsClock,
}: ServerOptions): Promise<Server> {
  const app = Fastify({
    logger,
    logController: new FailuresOnly(),
    genReqId: () => randomUUID(),
    trustProxy,
    bodyLimit: LIMITS.bodyBytes,
    routerOptions: { maxParamLength: 1000, ignoreTrailingSlash: true },
    frameworkErrors: answerBadAddress,
    http: { IncomingMessage: WebSocketsOnlyUpgrade },
    forceCloseConnections: true,
    // Zod checks every request and reply. Fastify's own compilers would take 8 MB and never run.
    schemaController: { compilersFactory: { buildValidator: noJsonSchemas, buildSerializer: noJsonSchemas } },
  });
  app.addHook('onRoute', ({ method, url, config }) => {
    if (!config?.access) throw new Error(`${String(method)} ${url} does not say who may call it`);
  });
  app.setErrorHandler(answerError);
  app.setNotFoundHandler(refuseUnknownRoute);
  readBodiesAsJson(app);

  await app.register(websocket, {
    options: { maxPayload: LIMITS.bodyBytes },
    // A screen that has gone quiet would hold up a polite close for half a minute.
    preClose(done) {
      for (const socket of this.websocketServer.clients) socket.terminate();
      this.websocketServer.close(() => done());
    },
  });
  refuseForeignOrigins(app);
  await sendSafetyHeaders(app);
  await app.register(cookie);
  await app.register(multipart);
  await serveOpenApi(app, cookieName);
  const pages = await servePages(app, role);
  const health = { summary: 'Answers 200 while the server is up', ...describeAccess('public') };
  app.get('/healthz', { schema: health, config: { access: 'public' } }, () => ({ status: 'ok' }));

  const sessions = new Sessions(database, cookieName);
  const audience = new Audience(database, sessions, app.log);
  const chores = new Chores(database, app.log);
  chores.add({
    name: 'prune old records',
    everyMs: HOUR_MS,
    run: (tenantId) => (doubtsClock?.() ? Promise.resolve() : prune(database, tenantId, chores.stopping)),
  });
  app.addHook('onReady', (done) => {
    chores.start();
    done();
  });
  app.addHook('onClose', async () => {
    audience.stop();
    await chores.stop();
  });

  const api = new Api(app, database, sessions);
  serveBuildName(api);

  return {
    app,
    api,
    pages,
    database,
    sessions,
    pinGuesses: new PinGuesses(database.clock),
    audience,
    chores,
  };
}
