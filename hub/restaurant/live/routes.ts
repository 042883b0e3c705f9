import type { WebSocket } from '@fastify/websocket';
import type { FastifyRequest } from 'fastify';
import { describeAccess, wireSchema } from '#core/http/openapi.ts';
import { Screen, type Subscription } from '#core/live/screen.ts';
import type { Server } from '#core/server.ts';
import { LAPSED } from '#shared/access/lapse.ts';
import { API_ROOT, checkInput } from '#shared/api/endpoint.ts';
import { CLOSE, LIVE_PATH, liveQuery, tillMessage, type LiveQuery } from '#shared/live/protocol.ts';
import { parseJson } from '#shared/parse-json.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CartRelay } from './cart-relay.ts';
import { catchUp, publishOrders } from './order-feed.ts';
import { subscribe } from './subscribe.ts';
import { publishTopics } from './topics.ts';

const described = {
  summary: 'A WebSocket that pushes orders, tokens or a cart as they change',
  tags: ['live'],
  ...describeAccess('signedIn'),
  querystring: wireSchema(liveQuery),
};

const credential = liveQuery.pick({ role: true, restaurant: true });

export function liveRoutes({ app, database, sessions, audience }: Server, carts: CartRelay): void {
  audience.addPublisher(publishOrders);
  audience.addPublisher(publishTopics);
  const admitted = new WeakMap<FastifyRequest, { subscription: Subscription; query: LiveQuery }>();

  async function welcome(socket: WebSocket, subscription: Subscription, query: LiveQuery): Promise<void> {
    const { caller, view, till } = subscription;
    const screen = new Screen(socket, subscription);
    const { tenantId } = caller;
    const asTill = view === 'orders' && till ? carts.connect({ tenantId, tillId: till }) : null;
    const unwatch = database.watch(tenantId);
    socket.on('close', () => {
      audience.leave(screen);
      asTill?.leave();
      unwatch();
    });
    // Whatever else a socket sends is ignored: commands come by HTTP.
    socket.on('message', (data: Buffer) => {
      const message = asTill && tillMessage.safeParse(parseJson(data.toString()));
      if (message?.success) asTill?.show(message.data.cart);
    });
    await database.betweenCommits(
      tenantId,
      async (db) => {
        // The session may have ended while the socket was opening.
        if (!(await db.find('sessions', caller.sessionId))) return null;
        return view === 'customer' || view === 'office' ? [] : catchUp(db, view, query);
      },
      (greeting, seq) => {
        if (!greeting) return screen.close(CLOSE.signedOut, 'Signed out');
        screen.greet(view === 'customer' ? [carts.cartFor(screen)] : greeting);
        audience.join(screen, seq);
      },
    );
    // So may the subscription. From here on the screen would be told.
    if (await sessions.hasLapsed?.(tenantId)) screen.close(CLOSE.forbidden, LAPSED);
  }

  app.route({
    method: 'GET',
    url: API_ROOT + LIVE_PATH,
    config: { access: 'signedIn', swaggerTransform: ({ url }) => ({ url, schema: described }) },
    // Before the upgrade, so that a refusal is an HTTP status and the socket never opens.
    onRequest: async (request) => {
      const named = credential.safeParse(request.query).data;
      const caller = await sessions.callerOf(request, named?.role, named?.restaurant);
      const query = checkInput(liveQuery, request.query);
      admitted.set(request, { subscription: subscribe(caller, query), query });
    },
    handler: () => {
      throw new Refusal(400, 'This address is a WebSocket. Connect to it with an Upgrade request.');
    },
    wsHandler: async (socket, request) => {
      const admission = admitted.get(request);
      if (admission) await welcome(socket, admission.subscription, admission.query);
    },
  });
}
