import { IncomingMessage } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { answerError } from './errors.ts';

/**
 * Node hands every request that offers an upgrade to the WebSocket server. Java's client and `curl --http2`
 * offer HTTP/2 on ordinary calls, which must be answered as if they had not.
 */
export class WebSocketsOnlyUpgrade extends IncomingMessage {
  // Declared, not defined: Node's constructor sets it before a field of this class would exist.
  declare private offersUpgrade: boolean | null;

  get upgrade(): boolean | null {
    return (
      this.offersUpgrade && (this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket')
    );
  }

  set upgrade(offered: boolean | null) {
    this.offersUpgrade = offered;
  }
}

/** No hook runs for an address that cannot be read, so nothing else would hang up, and the server could not stop. */
export function answerBadAddress(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  if (request.headers.upgrade) reply.raw.once('finish', () => request.socket.destroy());
  answerError(error, request, reply);
}
