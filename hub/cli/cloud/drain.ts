import type { Server, ServerResponse } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';

// Well inside the ten seconds that a container is given to stop.
const LONGEST_WAIT_MS = 5000;
const LOOK_EVERY_MS = 20;

/** The result stops taking connections and waits for the requests in hand, so that an upgrade cuts none off. */
export function drainer(server: Server): () => Promise<void> {
  let inHand = 0;
  server.prependListener('request', (_request, response: ServerResponse) => {
    inHand++;
    response.once('close', () => inHand--);
    // Or a proxy would keep sending more down the same connection.
    if (!server.listening) response.setHeader('Connection', 'close');
  });
  return async () => {
    server.close();
    const giveUpAt = performance.now() + LONGEST_WAIT_MS;
    while (inHand > 0 && performance.now() < giveUpAt) await pause(LOOK_EVERY_MS);
  };
}
