import type { FastifyBaseLogger } from 'fastify';
import * as z from 'zod';
import { mayAccess } from '#shared/access/scopes.ts';
import { CLOSE, HEARTBEAT_MS, notice, type Notice, type Topic } from '#shared/live/protocol.ts';
import type { Sessions } from '../auth/sessions.ts';
import { ANY_ROW } from '../db/commit-feed.ts';
import type { Commit, Database } from '../db/database.ts';
import { frame, type Screen } from './screen.ts';

interface Room {
  screens: Set<Screen>;
  /** Everything up to here has been sent. */
  seq: number;
}

type Publisher = (commit: Commit, screens: readonly Screen[]) => Promise<void> | void;

export function noticeFrame(message: Notice): Buffer {
  return frame(z.encode(notice, message));
}

/** The screens listening to each restaurant. Keeps them alive, in order, and only while they are allowed. */
export class Audience {
  private readonly rooms = new Map<string, Room>();
  private readonly publishers: Publisher[] = [];
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS).unref();
  private readonly database: Database;
  private readonly sessions: Sessions;
  private readonly log: FastifyBaseLogger;

  constructor(database: Database, sessions: Sessions, log: FastifyBaseLogger) {
    this.database = database;
    this.sessions = sessions;
    this.log = log;
    database.onCommit((commit) => this.publish(commit));
  }

  /** Adds something that turns commits into messages. */
  addPublisher(publisher: Publisher): void {
    this.publishers.push(publisher);
  }

  get size(): number {
    return [...this.rooms.values()].reduce((count, { screens }) => count + screens.size, 0);
  }

  screensOf(tenantId: string): Screen[] {
    return [...(this.rooms.get(tenantId)?.screens ?? [])];
  }

  /** Call between commits, with the `seq` that the screen has been brought up to. */
  join(screen: Screen, seq: number): void {
    if (!screen.isOpen) return;
    const { tenantId } = screen.subscription.caller;
    const room = this.rooms.get(tenantId) ?? { screens: new Set(), seq };
    room.screens.add(screen);
    this.rooms.set(tenantId, room);
    screen.send(this.heartbeatOf(room));
  }

  leave(screen: Screen): void {
    const { tenantId } = screen.subscription.caller;
    const screens = this.rooms.get(tenantId)?.screens;
    screens?.delete(screen);
    if (screens?.size === 0) this.rooms.delete(tenantId);
  }

  /** For what changes outside any restaurant's rows. Every screen hears of it. */
  announce(topic: Topic): void {
    const changed = noticeFrame({ type: 'changed', topics: [topic] });
    for (const { screens } of this.rooms.values()) for (const screen of screens) screen.send(changed);
  }

  stop(): void {
    clearInterval(this.heartbeat);
  }

  private async publish(commit: Commit): Promise<void> {
    const room = this.rooms.get(commit.db.tenantId);
    if (!room) return;
    if (commit.afterGap) return this.empty(commit.db.tenantId, room);
    try {
      await this.showOutTheUnwelcome(commit, room);
      const screens = [...room.screens];
      for (const publisher of this.publishers) await publisher(commit, screens);
      room.seq = commit.changes.at(-1)?.seq ?? room.seq;
    } catch (err) {
      // The command is on disk and must be answered.
      this.log.error({ err }, 'Could not tell the screens of a change');
      this.empty(commit.db.tenantId, room);
    }
  }

  /** The screens catch up as they reconnect. */
  private empty(tenantId: string, room: Room): void {
    for (const screen of room.screens) screen.drop();
    this.rooms.delete(tenantId);
  }

  private async showOutTheUnwelcome({ writes }: Commit, room: Room): Promise<void> {
    const touched = writes
      .filter(({ tableName }) => tableName === 'users' || tableName === 'sessions')
      .map(({ rowId }) => rowId);
    if (touched.length === 0) return;
    for (const screen of room.screens) {
      const { caller, access } = screen.subscription;
      if (![caller.user.id, caller.sessionId, ANY_ROW].some((id) => touched.includes(id))) continue;
      const now = await this.sessions.callerWith(caller.token);
      if (!now) screen.close(CLOSE.signedOut, 'Signed out');
      else if (!mayAccess(now.user, access)) screen.close(CLOSE.forbidden, 'No longer allowed');
      else if (touched.includes(caller.user.id))
        screen.send(noticeFrame({ type: 'changed', topics: ['user'] }));
    }
  }

  private heartbeatOf({ seq }: Room): Buffer {
    return noticeFrame({ type: 'heartbeat', seq, now: this.database.clock() });
  }

  private beat(): void {
    for (const room of this.rooms.values()) {
      const heartbeat = this.heartbeatOf(room);
      for (const screen of room.screens) {
        screen.send(heartbeat);
        screen.ping();
      }
    }
  }
}
