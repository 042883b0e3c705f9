import { on } from 'node:events';
import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import * as z from 'zod';
import { GOODBYE, message, type Message } from './protocol.ts';

const PING_EVERY_MS = 5000;
const SILENT_PINGS = 3;
// An honest peer has one batch and one acknowledgement under way. Any more wait in its own buffers.
const UNREAD_MESSAGES = 4;

/** Ends a conversation on purpose, and tells the other end why. */
export class Goodbye extends Error {}

const received = z.tuple([z.instanceof(Buffer), z.boolean()]);
const typed = z.object({ type: z.string() });
const KNOWN_TYPES: readonly string[] = message.options.map(({ shape }) => shape.type.value);

function parse(event: unknown): Message | null {
  try {
    const json: unknown = JSON.parse(received.parse(event)[0].toString());
    return KNOWN_TYPES.includes(typed.parse(json).type) ? message.parse(json) : null;
  } catch {
    throw new Goodbye('A message could not be read.');
  }
}

/** One open socket between hub and cloud. */
export class Line {
  /** Resolves to the other end's reason, if it said goodbye. */
  readonly closed: Promise<string | null>;
  private readonly socket: WebSocket;
  private readonly incoming: AsyncIterator<unknown>;
  private silentPings = 0;

  constructor(socket: WebSocket, wire: Socket) {
    this.socket = socket;
    this.incoming = on(socket, 'message', { close: ['close'], highWaterMark: UNREAD_MESSAGES });
    // Any byte is a sign of life. On a slow line a pong may wait long behind a batch.
    let bytesRead = 0;
    const pulse = setInterval(() => {
      this.silentPings = wire.bytesRead === bytesRead ? this.silentPings + 1 : 0;
      ({ bytesRead } = wire);
      if (this.silentPings >= SILENT_PINGS) socket.terminate();
      else socket.ping();
    }, PING_EVERY_MS).unref();
    // `close` follows it.
    socket.on('error', () => undefined);
    this.closed = new Promise((resolve) => {
      socket.once('close', (code, reason) => {
        clearInterval(pulse);
        resolve(code === GOODBYE ? reason.toString() : null);
      });
    });
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  lastHeardAt(now: number): number {
    return now - this.silentPings * PING_EVERY_MS;
  }

  /** The next message of a type that this release knows, or null once the line has closed. */
  async next(): Promise<Message | null> {
    for (;;) {
      const event = await this.incoming.next().catch(() => null);
      if (!event || event.done || !this.isOpen) return null;
      const known = parse(event.value);
      if (known) return known;
    }
  }

  send(outgoing: Message): void {
    if (this.isOpen) this.socket.send(JSON.stringify(outgoing));
  }

  sayGoodbye(reason: string): void {
    this.socket.close(GOODBYE, reason);
  }

  endFor(error: unknown): void {
    if (error instanceof Goodbye) this.sayGoodbye(error.message);
    else this.drop();
  }

  drop(): void {
    this.socket.terminate();
  }
}
