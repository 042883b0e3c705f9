import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import * as z from 'zod';
import { CannotStart } from '#core/cannot-start.ts';
import { WebSocketsOnlyUpgrade } from '#core/http/upgrades.ts';
import type { FrontDoor } from './front-door.ts';

const failure = z.object({ code: z.string(), message: z.string() });
const NO_IPV6 = ['EADDRNOTAVAIL', 'EAFNOSUPPORT'];

export interface Listening {
  port: number;
  close: () => void;
}

/** On both loopback addresses: a browser tries either for localhost, and must find no other program there. */
export async function listenOnLocalhost(door: FrontDoor, wanted: number): Promise<Listening> {
  const servers: Server[] = [];
  const close = (): void => {
    for (const server of servers) server.close().closeAllConnections();
  };
  let port = wanted;
  for (const host of ['127.0.0.1', '::1']) {
    // The browser closes what it no longer needs. Closing from this end could cross an order on its way.
    const server = createServer({ IncomingMessage: WebSocketsOnlyUpgrade, keepAliveTimeout: 0 });
    server.on('request', (request, response) => door.answer(request, response));
    server.on('upgrade', (request, socket, head) => door.answerSocket(request, socket, head));
    try {
      await once(server.listen(port, host), 'listening');
    } catch (error) {
      const { code, message } = failure.parse(error);
      if (host === '::1' && NO_IPV6.includes(code)) break;
      close();
      const cause =
        code === 'EADDRINUSE'
          ? 'another program is using it. Stop that program, or choose another port with --port (orders that a till has not yet sent stay with the old port)'
          : message;
      throw new CannotStart(`Cannot listen on localhost, port ${port}: ${cause}.`);
    }
    servers.push(server);
    port = z.object({ port: z.number() }).parse(server.address()).port;
  }
  return { port, close };
}
