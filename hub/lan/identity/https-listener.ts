import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { createSecureContext, createServer as createTlsServer, type Server as TlsServer } from 'node:tls';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import type { Credentials } from './identity.ts';

const HANDSHAKE_TIMEOUT_MS = 30_000;

/** Picks what to present to a client that asked for a name, or that named none and came to an address. */
export type Presenter = (host: string) => Promise<Credentials>;

/** The hub's address that a connection came to. */
export function arrivedAt(socket: Socket): string {
  return socket.localAddress?.replace(/^::ffff:/, '') ?? '';
}

/**
 * Takes TLS off each connection and hands it to the HTTP server, so routes, sockets and limits are the same
 * ones. It asks what to present each time, so a renewal needs neither a timer nor a restart.
 */
export class HttpsListener {
  /** Null while it is not listening. */
  port: number | null = null;
  private readonly door = createServer({ pauseOnConnect: true, noDelay: true });
  private readonly sockets = new Set<Socket>();
  private readonly greeters = new LRUCache<string, TlsServer, Credentials>({
    max: 2,
    memoMethod: (_cert, _stale, { context }) => this.greeterWith(context),
  });
  private readonly app: FastifyInstance;
  private readonly present: Presenter;

  constructor(app: FastifyInstance, present: Presenter) {
    this.app = app;
    this.present = present;
    this.door.on('connection', (socket) => void this.admit(socket));
    app.addHook('preClose', (done) => {
      this.close();
      done();
    });
  }

  /** Resolves to the port. It may be called again after a failure. */
  async listen(host: string, port: number): Promise<number> {
    await once(this.door.listen(port, host), 'listening');
    this.door.on('error', (err) => this.app.log.error({ err }, 'Could not take an HTTPS connection'));
    this.port = z.object({ port: z.number() }).parse(this.door.address()).port;
    return this.port;
  }

  private close(): void {
    this.port = null;
    this.door.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private async admit(socket: Socket): Promise<void> {
    this.sockets.add(socket);
    socket.on('close', () => this.sockets.delete(socket)).on('error', () => socket.destroy());
    try {
      const credentials = await this.present(arrivedAt(socket));
      if (!socket.destroyed)
        this.greeters.memo(credentials.cert, { context: credentials }).emit('connection', socket);
    } catch (err) {
      if (!socket.destroyed) this.app.log.error({ err }, 'Could not make a certificate for HTTPS');
      socket.destroy();
    }
  }

  private greeterWith(credentials: Credentials): TlsServer {
    const greeter = createTlsServer({
      ...credentials,
      ALPNProtocols: ['http/1.1'],
      handshakeTimeout: HANDSHAKE_TIMEOUT_MS,
      SNICallback: (name, answer) =>
        void this.present(name.toLowerCase())
          .then((named) => (named.cert === credentials.cert ? undefined : createSecureContext(named)))
          .then((context) => answer(null, context), answer),
    });
    return greeter
      .on('secureConnection', (socket) => this.app.server.emit('connection', socket))
      .on('tlsClientError', (_error, socket) => socket.destroy());
  }
}
