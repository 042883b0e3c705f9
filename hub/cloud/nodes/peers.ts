import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setImmediate as gatherMore } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import type pg from 'pg';
import * as z from 'zod';
import { Line } from './line.ts';
import { inParts, joinParts } from './parcels.ts';

const BEATS_OF_SILENCE = 5;

const parcel = z.object({
  node: z.string(),
  /** Counts from 1, so that one lost is noticed. */
  number: z.number(),
  messages: z.array(z.tuple([z.string(), z.unknown()])),
  isLast: z.boolean(),
});

interface PeerEvents {
  /** Something that another node said, or was about to say, may not have been heard. */
  missed: [];
  /** A node has stopped, or fallen silent. */
  gone: [node: string];
  beat: [];
}

/** Of the messages with one key that are waiting to go, only the latest does. */
export type Say<Message> = (message: Message, key?: string) => void;

/** What the nodes on one database say to each other. Any of it can be lost, but no loss goes unnoticed. */
export class Peers extends EventEmitter<PeerEvents> {
  readonly line: Line;
  private readonly node = randomUUID();
  private readonly known = new Map<string, { number: number; silentBeats: number }>();
  private readonly subjects = new Map<string, (message: unknown, node: string) => void>();
  private readonly waiting = new Map<string | symbol, [string, unknown]>();
  private number = 0;
  private isDue = false;
  private sending = Promise.resolve();
  private beats: NodeJS.Timeout | undefined;
  private readonly log: FastifyBaseLogger;

  constructor(dial: () => pg.Client, log: FastifyBaseLogger) {
    super();
    this.log = log;
    const hear = joinParts((text) => this.hear(text));
    this.line = new Line({ dial, log, hear, reopened: () => this.emit('missed') });
  }

  get count(): number {
    return this.known.size;
  }

  /** A subject that this release does not know is ignored, so that nodes can be upgraded one at a time. */
  talkOf<Schema extends z.ZodType>(
    subject: string,
    schema: Schema,
    hear: (message: z.output<Schema>, node: string) => void,
  ): Say<z.output<Schema>> {
    this.subjects.set(subject, (message, node) => hear(schema.parse(message), node));
    return (message, key) => {
      this.waiting.set(key === undefined ? Symbol() : `${subject} ${key}`, [
        subject,
        z.encode(schema, message),
      ]);
      this.sendSoon();
    };
  }

  async join(beatMs: number): Promise<void> {
    await this.line.open();
    this.beats = setInterval(() => this.beat(), beatMs).unref();
    this.sendSoon();
    await this.sending;
  }

  async leave(): Promise<void> {
    clearInterval(this.beats);
    await this.sending;
    await this.send(true);
    await this.line.close();
  }

  /** All that is said while one parcel is on its way goes in the next, so a busy node sends few. */
  private sendSoon(): void {
    if (this.isDue) return;
    this.isDue = true;
    this.sending = this.sending.then(async () => {
      await gatherMore();
      this.isDue = false;
      await this.send(false);
    });
  }

  private async send(isLast: boolean): Promise<void> {
    const sent = { node: this.node, number: ++this.number, messages: [...this.waiting.values()], isLast };
    this.waiting.clear();
    // The line logs its own loss, and the others will find this number missing.
    await this.line.notify(inParts(JSON.stringify(sent))).catch(() => undefined);
  }

  private hear(text: string): void {
    try {
      const heard = parcel.parse(JSON.parse(text));
      if (heard.node !== this.node) this.take(heard);
    } catch (err) {
      this.log.error({ err }, 'Could not read what another node said');
    }
  }

  private take({ node, number, messages, isLast }: z.output<typeof parcel>): void {
    const before = this.known.get(node);
    this.known.set(node, { number, silentBeats: 0 });
    // A newcomer need not wait for a beat to learn of this node.
    if (!before) this.sendSoon();
    if (number !== (before?.number ?? 0) + 1) this.emit('missed');
    for (const [subject, message] of messages) this.subjects.get(subject)?.(message, node);
    if (isLast) this.forget(node);
  }

  private beat(): void {
    this.sendSoon();
    for (const [node, peer] of this.known) if (++peer.silentBeats > BEATS_OF_SILENCE) this.forget(node);
    this.emit('beat');
  }

  private forget(node: string): void {
    this.known.delete(node);
    this.emit('gone', node);
    // It may have committed something, and stopped before it could say so.
    this.emit('missed');
  }
}
