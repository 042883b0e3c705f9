import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import { API_ROOT } from '#shared/api/endpoint.ts';

// The LAN is plain HTTP, where Helmet's defaults would blank the page or fill its console with warnings.
const HEADERS = {
  contentSecurityPolicy: {
    directives: {
      upgradeInsecureRequests: null,
      // Old browsers do not count a page's own WebSocket as 'self'. A page on HTTP tries out the hub's HTTPS.
      connectSrc: ["'self'", 'ws:', 'wss:', 'https:'],
      imgSrc: ["'self'", 'data:', 'blob:'],
      fontSrc: ["'self'"],
      styleSrc: ["'self'", "'unsafe-inline'"],
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
};

/** Pages get Helmet's whole set. Building it is a cost that an order need not pay, since data has no use for it. */
export async function sendSafetyHeaders(app: FastifyInstance): Promise<void> {
  await app.register(helmet, { ...HEADERS, global: false });
  app.addHook('onRequest', (request, reply, done) => {
    if (request.url.startsWith(API_ROOT)) reply.header('X-Content-Type-Options', 'nosniff');
    else reply.helmet();
    done();
  });
}
