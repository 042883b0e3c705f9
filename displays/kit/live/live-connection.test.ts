import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { boardMessage, HEARTBEAT_MS } from '#shared/live/protocol.ts';
import { LiveOrders } from './live-orders.ts';

/** A hub that is `off` refuses at once. Whatever meets a `silent` one hangs for good. */
let hub: { state: 'on' | 'off' | 'silent'; logId: string; tokens: number[]; takesSockets: boolean };
let dialled: URL[];

const NOW = '2030-01-01T12:00:00.000Z';
const tokenOf = (no: number) => ({
  id: `order-${no}`,
  token_no: no,
  token_label: String(no),
  business_day: '2030-01-01',
  state: 'preparing',
  date: NOW,
  ready_at: null,
  leaves_at: null,
});

class Socket {
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: (() => void) | null = null;
  private beating?: ReturnType<typeof setInterval>;

  constructor(address: string) {
    const url = new URL(address);
    dialled.push(url);
    setTimeout(() => {
      const beat = { type: 'heartbeat', seq: 7, now: NOW };
      const { logId, tokens } = hub;
      const resumes = url.searchParams.get('logId') === logId;
      this.beating = setInterval(() => this.tell(beat), HEARTBEAT_MS);
      this.tell(resumes ? beat : { ...beat, type: 'snapshot', logId, orders: tokens.map(tokenOf) });
    }, 10);
  }

  close() {
    clearInterval(this.beating);
  }

  private tell(message: object) {
    if (hub.state === 'silent') this.close();
    else if (hub.state === 'off' || !hub.takesSockets) this.onclose?.();
    else this.onmessage?.({ data: JSON.stringify(message) });
  }
}

beforeEach(() => {
  hub = { state: 'on', logId: 'first', tokens: [1, 2], takesSockets: true };
  dialled = [];
  vi.useFakeTimers();
  vi.stubGlobal('location', { origin: 'http://hub.test' });
  vi.stubGlobal('WebSocket', Socket);
  vi.stubGlobal('fetch', (path: string, { signal }: { signal: AbortSignal }) => {
    if (hub.state === 'silent') return new Promise((_, reject) => signal.addEventListener('abort', reject));
    if (hub.state === 'off' || path !== '/healthz') return Promise.reject(new TypeError('Failed to fetch'));
    return Promise.resolve({ ok: true, text: async () => '{"status":"ok"}' });
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

async function openBoard() {
  const live = new LiveOrders({ view: 'board', message: boardMessage, keep: () => true });
  onTestFinished(live.hold());
  await pass(100);
  return { live, state: () => live.useConnection.getState().state };
}

test('a line that goes silent is noticed within ten seconds', async () => {
  const { state } = await openBoard();
  await pass(60_000);
  expect([state(), dialled.length]).toEqual(['live', 1]);
  hub.state = 'silent';
  await pass(9000);
  expect(state()).toBe('lost');
});

test('so is one that hangs while it connects', async () => {
  hub.state = 'silent';
  const { state } = await openBoard();
  await pass(9000);
  expect(state()).toBe('lost');
});

test.each(['off', 'silent'] as const)(
  'however long the hub was %s, a screen is live within two seconds of its return',
  async (away) => {
    const { state } = await openBoard();
    for (const seconds of [9, 10.3, 11.6, 14, 19.9, 27, 33.5, 61, 600]) {
      hub.state = away;
      await pass(seconds * 1000);
      expect(state()).toBe('lost');
      hub.state = 'on';
      await pass(2000);
      expect(state(), `after ${seconds} s`).toBe('live');
    }
  },
);

test('a long absence fails too few sockets for Chromium to start holding them back', async () => {
  await openBoard();
  hub.state = 'off';
  // The span that Chromium counts over. Its delay doubles with each failure, and is 5 s at sixteen.
  await pass(4 * 60_000);
  expect(dialled.length).toBeLessThanOrEqual(14);
});

test('a hub that answers but hangs up on sockets is dialled at the pace of the back-off', async () => {
  hub.takesSockets = false;
  await openBoard();
  await pass(60_000);
  expect(dialled.length).toBeGreaterThan(9);
  expect(dialled.length).toBeLessThan(18);
});

test('after a restore a screen forgets its orders, and reads its settings and menu again', async () => {
  const { live } = await openBoard();
  const reread = vi.fn();
  live.onStale(['settings', 'menu'], reread);
  hub.state = 'off';
  await pass(5000);
  Object.assign(hub, { state: 'on', logId: 'restored', tokens: [1] });
  await pass(2000);

  expect(live.useOrders.getState()?.map(({ tokenNo }) => tokenNo)).toEqual([1]);
  expect(reread).toHaveBeenCalledOnce();
});
