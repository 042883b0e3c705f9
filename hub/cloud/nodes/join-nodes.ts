import type { Server } from '#core/server.ts';
import type { CartRelay } from '#restaurant/live/cart-relay.ts';
import { Peers } from './peers.ts';
import { shareCommits } from './share-commits.ts';
import { shareTills } from './share-tills.ts';

const BEAT_MS = 2000;

/** Makes this node one of several on its database. Null on SQLite, which has room for only one. */
export function joinNodes(server: Server, carts: CartRelay, beatMs = BEAT_MS): Peers | null {
  const { app, database, chores } = server;
  if (!database.dial) return null;
  const peers = new Peers(database.dial, app.log);
  shareCommits(server, peers);
  shareTills(carts, peers);
  chores.shareOut((name) => peers.line.holds(name));
  app.addHook('onReady', () => peers.join(beatMs));
  app.addHook('onClose', () => peers.leave());
  return peers;
}
