import { createActor, type Actor } from 'xstate';
import * as z from 'zod';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { API_ROOT } from '#shared/api/endpoint.ts';
import { LIVE_PATH, notice, type LiveQuery, type Notice } from '#shared/live/protocol.ts';
import { appRole } from '../api/app-role.ts';
import { Unreachable } from '../api/request.ts';
import { refreshSession } from '../api/session.ts';
import { ownRestaurant } from '../device/own-restaurant.ts';
import { connectionMachine } from './connection-machine.ts';
import { hubNow, setHubTime } from './hub-clock.ts';
import { knock } from './knock.ts';

/** `lastHeardAt` is on the hub's clock, and null if the hub was never reached. */
export type Connection = { state: 'connecting' | 'live' } | { state: 'lost'; lastHeardAt: number | null };

const typed = z.looseObject({ type: z.string() });
export type UnreadMessage = z.output<typeof typed>;

const NOTICE_TYPES: readonly string[] = notice.options.map((option) => option.shape.type.value);

/** One screen's socket: it dials, notices silence, and dials again, for as long as anything holds it open. */
export class LiveConnection {
  readonly useConnection: UseBoundStore<StoreApi<Connection>> = create<Connection>(() => ({
    state: 'connecting',
  }));
  private readonly listeners = new Set<(notice: Notice) => void>();
  private actor: Actor<typeof connectionMachine> | null = null;
  private holders = 0;
  private lastHeardAt: number | null = null;
  protected query: LiveQuery;

  constructor(query: LiveQuery) {
    this.query = query;
    let stopKnocking: (() => void) | null = null;
    this.useConnection.subscribe(({ state }) => {
      stopKnocking?.();
      stopKnocking =
        state === 'lost' ? knock((isBack) => this.actor?.send({ type: 'knockAnswered', isBack })) : null;
    });
  }

  /** Keeps the socket open until the returned function is called. Made for `useEffect`. */
  readonly hold = (): (() => void) => {
    if (this.holders++ === 0) this.dial();
    return () => {
      if (--this.holders > 0) return;
      this.actor?.stop();
      this.actor = null;
      this.useConnection.setState({ state: 'connecting' }, true);
    };
  };

  /** Names the till that this screen is, or follows. */
  setTill(till: string | undefined): void {
    if (till === this.query.till) return;
    this.query = { ...this.query, till };
    this.actor?.send({ type: 'redial' });
  }

  /** Dropped unless the connection is live; `onLive` says when to send it again. */
  send(message: object): void {
    this.actor?.send({ type: 'send', text: JSON.stringify(message) });
  }

  onNotice(listener: (notice: Notice) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Each time the connection comes up. */
  onLive(listener: () => void): () => void {
    return this.useConnection.subscribe(({ state }) => state === 'live' && listener());
  }

  /** Each time it comes up after being lost. The hub may have been restored from a backup meanwhile. */
  onReturn(listener: () => void): () => void {
    return this.useConnection.subscribe(
      ({ state }, before) => state === 'live' && before.state === 'lost' && listener(),
    );
  }

  /** When something read over HTTP may be out of date: it changed, or the screen was away. */
  onStale(topics: readonly string[], listener: () => void): () => void {
    const stops = [
      this.onLive(listener),
      this.onNotice(
        (told) =>
          told.type === 'changed' && topics.some((topic) => told.topics.includes(topic)) && listener(),
      ),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Resolves once the new socket is live, and rejects if it could not be opened. */
  protected redial(): Promise<void> {
    this.actor?.send({ type: 'redial' });
    return new Promise((resolve, reject) => {
      const watch = this.actor?.subscribe((snapshot) => {
        if (snapshot.matches({ dialled: 'connecting' })) return;
        watch?.unsubscribe();
        if (snapshot.matches('waiting')) reject(new Unreachable());
        else resolve();
      });
    });
  }

  /** Types that this screen does not know are ignored. */
  protected receive(message: UnreadMessage): void {
    if (!NOTICE_TYPES.includes(message.type)) return;
    const told = notice.parse(message);
    if (told.type === 'heartbeat') setHubTime(told.now);
    if (told.type === 'changed' && told.topics.includes('user')) void refreshSession();
    for (const listener of this.listeners) listener(told);
  }

  private url(): string {
    const given = Object.entries({
      ...this.query,
      role: appRole(),
      restaurant: ownRestaurant() ?? undefined,
    }).filter(([, value]) => value !== undefined);
    const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
    return `${location.origin.replace(/^http/, 'ws')}${API_ROOT}${LIVE_PATH}?${query.toString()}`;
  }

  private hear(text: string): void {
    try {
      this.receive(typed.parse(JSON.parse(text)));
      this.lastHeardAt = hubNow();
    } catch (error) {
      // A screen that has skipped a message must not go on looking live. It resumes from the last one it read.
      this.actor?.send({ type: 'closed' });
      throw error;
    }
  }

  private dial(): void {
    const input = { url: () => this.url(), onMessage: (text: string) => this.hear(text) };
    this.actor = createActor(connectionMachine, { input });
    let failures = 0;
    this.actor.subscribe((snapshot) => {
      const hasJustFailed = snapshot.context.failures > failures;
      failures = snapshot.context.failures;
      const shown = this.useConnection.getState().state;
      if (snapshot.matches({ dialled: 'live' })) {
        if (shown !== 'live') this.useConnection.setState({ state: 'live' }, true);
      } else if (snapshot.matches('waiting')) {
        if (shown !== 'lost')
          this.useConnection.setState({ state: 'lost', lastHeardAt: this.lastHeardAt }, true);
        // A page cannot see why its socket was refused, so it asks whether it is still signed in.
        if (hasJustFailed) void refreshSession();
      } else if (shown === 'live') {
        this.useConnection.setState({ state: 'connecting' }, true);
      }
    });
    this.actor.start();
  }
}
