import type { WebSocket } from '@fastify/websocket';
import type { Access } from '#shared/access/scopes.ts';
import type { View } from '#shared/live/protocol.ts';
import type { Caller } from '../auth/sessions.ts';

// A screen this far behind is dropped. It resumes from its cursor, and the server holds nothing for it meanwhile.
const MAX_BACKLOG_BYTES = 1024 * 1024;
const MAX_UNANSWERED_PINGS = 10;

export interface Subscription {
  caller: Caller;
  view: View;
  /** What the view needs, checked again whenever a user or a session changes. */
  access: Access;
  till: string | undefined;
}

/** Encodes a message once, however many screens get it. */
export function frame(message: unknown): Buffer {
  return Buffer.from(JSON.stringify(message));
}

/** One open socket. */
export class Screen {
  readonly subscription: Subscription;
  private readonly socket: WebSocket;
  private allowedBacklog = MAX_BACKLOG_BYTES;
  private unansweredPings = 0;

  constructor(socket: WebSocket, subscription: Subscription) {
    this.socket = socket;
    this.subscription = subscription;
    socket.on('pong', () => (this.unansweredPings = 0));
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** The opening messages, which may be large without the screen being slow. */
  greet(frames: readonly Buffer[]): void {
    for (const greeting of frames) {
      this.allowedBacklog += greeting.length;
      this.send(greeting);
    }
  }

  send(message: Buffer): void {
    if (this.socket.bufferedAmount > this.allowedBacklog) this.drop();
    else if (this.isOpen) this.socket.send(message, { binary: false });
  }

  /** Finds a screen that was switched off without closing its socket. */
  ping(): void {
    if (++this.unansweredPings > MAX_UNANSWERED_PINGS) this.drop();
    else this.socket.ping();
  }

  close(code: number, reason: string): void {
    this.socket.close(code, reason);
  }

  drop(): void {
    this.socket.terminate();
  }
}
