import * as z from 'zod';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { messageOf, Refused, Unreachable } from '#kit/api/request.ts';
import type { Stored } from '#kit/device/stored.ts';
import { texts } from './texts.ts';

// A hub that is there answers well inside this.
const LATE_MS = 1500;
const RETRY_MS = 2000;

export const tapSchema = z.object({
  /** Its Idempotency-Key. */
  key: z.string(),
  step: z.enum(['start', 'complete', 'seen', 'collected', 'bump', 'recall', 'call', 'rush', 'endRush']),
  /** The order item for the first three steps, else the order. */
  id: z.string(),
  /** The dishes that a bump or a recall is for. */
  itemIds: z.array(z.string()).optional(),
  /** The token and dish, for when its ticket is no longer there to point at. */
  about: z.string(),
  seenSeq: z.number().optional(),
  /** Why the hub would not take it. */
  refusal: z.string().optional(),
});

export type Tap = z.output<typeof tapSchema>;

export interface Taps {
  /** In the order made. */
  waiting: readonly Tap[];
  /** The hub is keeping them waiting for long enough to tell the cook. */
  isLate: boolean;
  /** Refused after the cook had moved on. They stay until dismissed. */
  refused: readonly Tap[];
}

interface TapRoad {
  send: (tap: Tap) => Promise<unknown>;
  isLost: () => boolean;
  /** For a refusal that comes while the cook is still looking. */
  sayAtOnce: (refusal: string) => void;
  kept: Stored<Tap[]>;
}

/** A cook's taps, kept through reloads and power cuts, and sent one at a time until the hub says yes or no. */
export class TapQueue {
  readonly useTaps: UseBoundStore<StoreApi<Taps>>;
  private readonly road: TapRoad;
  private isSending = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(road: TapRoad) {
    this.road = road;
    const kept = road.kept.read() ?? [];
    const waiting = kept.filter(({ refusal }) => !refusal);
    const refused = kept.filter(({ refusal }) => refusal);
    this.useTaps = create<Taps>(() => ({ waiting, refused, isLate: waiting.length > 0 }));
  }

  add(tap: Tap): void {
    this.keep(tap.key, tap);
    this.useTaps.setState(({ waiting }) => ({ waiting: [...waiting, tap] }));
    this.flush();
  }

  dismiss(key: string): void {
    this.keep(key, null);
    this.useTaps.setState(({ refused }) => ({ refused: refused.filter((tap) => tap.key !== key) }));
  }

  /** Sends what is waiting, if the hub is there. Call when it comes back. */
  readonly flush = (): void => {
    const [tap] = this.useTaps.getState().waiting;
    if (!tap || this.isSending) return;
    clearTimeout(this.retry);
    if (this.road.isLost()) this.markLate();
    else void this.deliver(tap);
  };

  private readonly markLate = (): void => this.useTaps.setState({ isLate: true });

  private async deliver(tap: Tap): Promise<void> {
    this.isSending = true;
    const slow = setTimeout(this.markLate, LATE_MS);
    try {
      await this.road.send(tap);
      this.settle(tap, null);
    } catch (error) {
      // Whoever signs in next delivers it.
      const isSignedOut = error instanceof Refused && error.status === 401;
      if (error instanceof Unreachable || isSignedOut) {
        this.markLate();
        this.retry = setTimeout(this.flush, RETRY_MS);
        return;
      }
      const isGone = error instanceof Refused && error.status === 404;
      this.settle(tap, isGone ? texts.orderGone : messageOf(error, texts.failed));
    } finally {
      clearTimeout(slow);
      this.isSending = false;
    }
    this.flush();
  }

  private settle(tap: Tap, refusal: string | null): void {
    const { waiting, refused, isLate } = this.useTaps.getState();
    const lasting = refusal && isLate ? { ...tap, refusal } : null;
    if (refusal && !lasting) this.road.sayAtOnce(refusal);
    this.keep(tap.key, lasting);
    this.useTaps.setState({
      waiting: waiting.slice(1),
      isLate: isLate && waiting.length > 1,
      refused: lasting ? [...refused, lasting] : refused,
    });
  }

  /** Reads first, since another tab may keep its taps in the same place. */
  private keep(key: string, tap: Tap | null): void {
    const others = (this.road.kept.read() ?? []).filter((each) => each.key !== key);
    this.road.kept.write(tap ? [...others, tap] : others);
  }
}
