import { describeAccess } from '#core/http/openapi.ts';
import type { Server } from '#core/server.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Peers } from '../nodes/peers.ts';
import { logRequests } from './log.ts';
import { Metrics } from './metrics.ts';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export interface OperatingOptions {
  /** Where browsers reach it, for links in mail and the way back from Stripe. */
  publicUrl: () => string;
  /** Without one there are no metrics. */
  metricsToken?: string;
}

/** `/healthz` says whether to restart a node. This says whether to send it requests. */
function serveReadiness({ app, database }: Server, peers: Peers | null): void {
  const schema = {
    summary: 'Answers 200 while the database does, and else 503',
    ...describeAccess('public'),
  };
  app.get('/readyz', { schema, config: { access: 'public' } }, async () => {
    await database.acrossRestaurants.selectFrom('migrations').select('number').limit(1).execute();
    if (peers?.line.isOpen === false) throw new Refusal(503, 'This node cannot hear the other nodes.');
    return { status: 'ready' };
  });
}

/** What those who run the cloud need of a node: readiness, logs, metrics, and browsers kept to HTTPS. */
export function operate(server: Server, peers: Peers | null, options: OperatingOptions): Metrics {
  const { app, audience, database } = server;
  serveReadiness(server, peers);
  logRequests(server);
  app.addHook('onRequest', (_request, reply, done) => {
    if (options.publicUrl().startsWith('https:'))
      reply.header('Strict-Transport-Security', `max-age=${YEAR_SECONDS}`);
    done();
  });

  const metrics = new Metrics(server, options.metricsToken);
  metrics.gauge('screens', 'Screens connected to this node.', () => audience.size);
  metrics.gauge('other_nodes', 'Other nodes that this one hears.', () => peers?.count ?? 0);
  metrics.gauge('database_waiting', 'Queries waiting for a connection.', () => database.waiting);
  const countChanges = metrics.counter(
    'changes',
    'Changes committed by this node, those from hubs included.',
  );
  database.onCommit(({ changes, elsewhere }) => countChanges(elsewhere ? 0 : changes.length));
  return metrics;
}
