import { X509Certificate, type KeyObject } from 'node:crypto';
import { Agent } from 'node:https';
import type { Duplex } from 'node:stream';
import { connect, type TLSSocket } from 'node:tls';
import { HUB_NAME } from '#lan/own-names.ts';

// An unused connection may have died unseen, and would swallow the next call.
const KEEP_UNUSED_MS = 5000;

/** Where a hub takes TLS. */
export interface Place {
  address: string;
  port: number;
}

export class NotThatHub extends Error {}

/**
 * Connections to one hub. The handshake proves that the other end holds its certificate's key, and the signature
 * that the authority made that certificate. Dates are left out, since a screen may have no clock battery.
 */
export class PinnedAgent extends Agent {
  readonly authorityKey: KeyObject;
  private readonly place: Place;
  private readonly patienceMs: number;
  private readonly open = new Set<TLSSocket>();

  constructor(place: Place, authority: string, patienceMs: number) {
    super({ keepAlive: true, timeout: KEEP_UNUSED_MS });
    this.place = place;
    this.authorityKey = new X509Certificate(authority).publicKey;
    this.patienceMs = patienceMs;
  }

  /** A request gets its socket, and so can write, only once the hub has proved itself. */
  override createConnection(
    _options: unknown,
    hand?: (error: Error | null, socket: Duplex) => void,
  ): undefined {
    const { address: host, port } = this.place;
    // Asked for by this name, a hub shows a certificate from its own authority, whatever other it has.
    const socket = connect({ host, port, servername: HUB_NAME, rejectUnauthorized: false }).setNoDelay();
    const giveUp = setTimeout(() => socket.destroy(new Error('The hub did not answer.')), this.patienceMs);
    let isHanded = false;
    const settle = (error: Error | null): void => {
      clearTimeout(giveUp);
      if (isHanded) return;
      isHanded = true;
      hand?.(error, socket);
    };
    this.open.add(socket);
    socket.on('close', () => this.open.delete(socket));
    socket.on('error', settle);
    socket.on('secureConnect', () =>
      this.isProved(socket) ? settle(null) : socket.destroy(new NotThatHub()),
    );
  }

  /** Fails every call and socket under way, so that no page is left waiting. */
  override destroy(): void {
    for (const socket of this.open) socket.destroy(new Error('The hub is away.'));
    super.destroy();
  }

  private isProved(socket: TLSSocket): boolean {
    const shown = socket.getPeerX509Certificate();
    return Boolean(shown?.verify(this.authorityKey) && shown.checkHost(HUB_NAME));
  }
}
