import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { UpgradeFollower, type Reloads } from './upgrade-follower.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const MINUTE = 60_000;

/** A tab whose every reload is answered with the old build again. */
function oldTab({ stores = true } = {}) {
  let kept: Reloads | null = null;
  const tab = {
    served: 'new' as string | null,
    safe: true,
    reloads: 0,
    whilePreparing: () => {},
    follower: null as unknown as UpgradeFollower,
    async checkAndWait(ms = 0) {
      tab.follower.check();
      await vi.advanceTimersByTimeAsync(ms);
    },
  };
  const load = () =>
    (tab.follower = new UpgradeFollower({
      running: 'old',
      askHub: () => (tab.served ? Promise.resolve(tab.served) : Promise.reject(new Error('away'))),
      isSafe: () => tab.safe,
      prepare: () => Promise.resolve(tab.whilePreparing()),
      reload() {
        tab.reloads++;
        load().check();
      },
      reloads: {
        read: () => kept,
        write(value) {
          if (stores) kept = value;
          return stores;
        },
      },
    }));
  load();
  return tab;
}

test("a screen on the hub's own build stays as it is", async () => {
  const tab = Object.assign(oldTab(), { served: 'old' });
  await tab.checkAndWait(10 * MINUTE);
  expect([tab.reloads, tab.follower.isOutdated]).toEqual([0, false]);
});

test('an upgrade waits for the sale to end', async () => {
  const tab = Object.assign(oldTab(), { safe: false });
  await tab.checkAndWait(10 * MINUTE);
  expect([tab.reloads, tab.follower.isOutdated]).toEqual([0, true]);
  tab.safe = true;
  await vi.advanceTimersByTimeAsync(1000);
  expect(tab.reloads).toBe(1);
});

test('a sale begun while the new build downloads puts the reload off', async () => {
  const tab = oldTab();
  tab.whilePreparing = () => void (tab.safe = false);
  await tab.checkAndWait(MINUTE);
  expect(tab.reloads).toBe(0);
});

test('a screen does not reload into a hub that has gone away again', async () => {
  const tab = oldTab();
  tab.whilePreparing = () => void (tab.served = null);
  await tab.checkAndWait(10 * MINUTE);
  expect(tab.reloads).toBe(0);

  Object.assign(tab, { served: 'new', whilePreparing() {} });
  await tab.checkAndWait();
  expect(tab.reloads).toBe(1);
});

test('a cache that keeps giving the old page gets three reloads, a minute apart, for each upgrade', async () => {
  const tab = oldTab();
  await tab.checkAndWait();
  await tab.checkAndWait(MINUTE - 1000);
  expect(tab.reloads).toBe(1);
  for (let minute = 0; minute < 30; minute++) await tab.checkAndWait(MINUTE);
  expect(tab.reloads).toBe(3);

  tab.served = 'newer';
  await tab.checkAndWait();
  expect(tab.reloads).toBe(4);
});

test('a browser that stores nothing follows an upgrade once, and does not loop', async () => {
  const tab = Object.assign(oldTab({ stores: false }), { served: 'old' });
  await tab.checkAndWait();
  tab.served = 'new';
  for (let minute = 0; minute < 30; minute++) await tab.checkAndWait(MINUTE);
  expect(tab.reloads).toBe(1);
});
