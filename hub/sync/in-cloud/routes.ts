import type { FastifyRequest } from 'fastify';
import { Throttle } from '#core/auth/throttle.ts';
import type { CommandContext } from '#core/http/api.ts';
import { describeAccess } from '#core/http/openapi.ts';
import type { Server } from '#core/server.ts';
import { hubsApi } from '#shared/api/cloud-link.ts';
import { API_ROOT } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import { conflictRoutes } from '#sync/conflicts/routes.ts';
import { Line } from '#sync/line.ts';
import { LARGEST_MESSAGE_BYTES, SYNC_PATH, syncApi } from '#sync/protocol.ts';
import { hubWith, type KnownHub } from './credential.ts';
import { hubsStatus } from './hubs-status.ts';
import { idOfCode, newLinkCode } from './link-codes.ts';
import { linkHub } from './link-hub.ts';
import { revokeHub, unlinkHub } from './retire-hub.ts';
import { Switchboard } from './switchboard.ts';

const WRONG_CODES = 20;

/** What sync needs of the rest of a cloud node. */
interface CloudParts {
  metrics: {
    gauge: (name: string, help: string, read: () => number) => void;
    counter: (name: string, help: string) => (amount: number) => void;
  };
}

const described = {
  summary: "For a hub: the WebSocket that it syncs over. It takes the link's credential as a bearer token",
  tags: ['sync'],
  ...describeAccess('public'),
};

/** A hub can make admins, and must not be able to link or shut out another through one. */
async function asOwner(context: CommandContext): Promise<CommandContext> {
  if (context.user.id === (await context.db.tenant()).ownerId) return context;
  throw new Refusal(403, 'Only the admin who registered this cloud account can change its hub.');
}

function serveSocket({ app, database, metrics }: Server & CloudParts): void {
  const switchboard = new Switchboard(
    database,
    metrics.counter('hub_changes', 'Changes received from hubs.'),
  );
  metrics.gauge('hubs_connected', 'Hubs whose socket this node holds.', () => switchboard.connected);
  const admitted = new WeakMap<FastifyRequest, KnownHub>();
  app.websocketServer.options.maxPayload = LARGEST_MESSAGE_BYTES;
  app.route({
    method: 'GET',
    url: API_ROOT + SYNC_PATH,
    config: { access: 'public', swaggerTransform: ({ url }) => ({ url, schema: described }) },
    // Before the upgrade, so that the socket never opens for a stranger or a revoked hub.
    onRequest: async (request) => {
      if (request.ws) admitted.set(request, await hubWith(database, request.headers.authorization));
    },
    handler: () => {
      throw new Refusal(400, 'This address is a WebSocket. Connect to it with an Upgrade request.');
    },
    wsHandler: (socket, request) => {
      const hub = admitted.get(request);
      if (hub) switchboard.answer(hub, new Line(socket, request.socket), request.log);
    },
  });
  app.addHook('onClose', () => switchboard.close());
}

/** The cloud's end of sync. */
export function serveHubs(cloud: Server & CloudParts): void {
  const { api, database } = cloud;
  const guesses = new Throttle(WRONG_CODES, database.clock);

  api.direct(hubsApi.status, ({ request }) => {
    const { tenantId, user } = api.callerOf(request);
    return hubsStatus(database.reader(tenantId), user.id);
  });
  api.command(hubsApi.linkCode, async (context) => newLinkCode((await asOwner(context)).db));
  api.command(hubsApi.unlink, async (context, { id }) => unlinkHub(await asOwner(context), id));
  api.command(hubsApi.revoke, async (context, { id }) => revokeHub(await asOwner(context), id));

  api.direct(syncApi.link, async ({ request }, asked) => {
    const linked = await guesses.attempt(request.ip, async () => {
      const tenantId = await database.directory.tenantWithLinkCode(idOfCode(asked.code));
      return tenantId ? database.write(tenantId, (db) => linkHub(db, asked)) : null;
    });
    if (linked) return linked;
    throw new Refusal(400, 'That link code is wrong, used or out of date. Get a new one in the cloud.');
  });

  conflictRoutes(api);
  serveSocket(cloud);
}
