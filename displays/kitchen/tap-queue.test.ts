import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Refused, Unreachable } from '#kit/api/request.ts';
import { TapQueue, type Tap } from './tap-queue.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const tapOf = (key: string): Tap => ({ key, step: 'start', id: key, about: 'Token 1, Soup' });

function kitchen() {
  const device = {
    lost: false,
    kept: [] as Tap[],
    sent: [] as string[],
    said: [] as string[],
    /** The hub's next answers. After them it says yes. */
    failures: [] as Error[],
    open: () =>
      new TapQueue({
        async send({ key }) {
          device.sent.push(key);
          const failure = device.failures.shift();
          if (failure) throw failure;
        },
        isLost: () => device.lost,
        sayAtOnce: (refusal) => device.said.push(refusal),
        kept: { read: () => device.kept, write: (taps) => Boolean((device.kept = taps ?? [])) },
      }),
  };
  return device;
}

test.each([
  ['whose reply is lost', new Unreachable()],
  ['made as the session ends', new Refused(401, {})],
])('a tap %s goes again under the same key, and the next waits its turn', async (_, failure) => {
  const device = Object.assign(kitchen(), { failures: [failure] });
  const queue = device.open();
  queue.add(tapOf('a'));
  queue.add(tapOf('b'));
  await vi.advanceTimersByTimeAsync(0);
  expect(queue.useTaps.getState()).toMatchObject({ waiting: { length: 2 }, isLate: true });

  await vi.runAllTimersAsync();
  expect(device.sent).toEqual(['a', 'a', 'b']);
  expect(queue.useTaps.getState()).toEqual({ waiting: [], refused: [], isLate: false });
  expect(device.kept).toEqual([]);
});

test('a refusal that comes at once is said at once, and not kept', async () => {
  const device = Object.assign(kitchen(), { failures: [new Refused(409, { message: 'Too late.' })] });
  const queue = device.open();
  queue.add(tapOf('a'));
  await vi.runAllTimersAsync();
  expect([device.said, device.kept, queue.useTaps.getState().refused]).toEqual([['Too late.'], [], []]);
});

test('a tap on an order that a restore took away is refused until dismissed, through reloads', async () => {
  const device = Object.assign(kitchen(), { lost: true });
  device.open().add(tapOf('a'));
  Object.assign(device, { lost: false, failures: [new Refused(404, { message: 'No such id.' })] });
  device.open().flush();
  await vi.runAllTimersAsync();

  const reloaded = device.open();
  expect(reloaded.useTaps.getState()).toMatchObject({
    waiting: [],
    refused: [{ key: 'a', refusal: 'The hub no longer has this order.' }],
  });
  reloaded.dismiss('a');
  expect(device.open().useTaps.getState().refused).toEqual([]);
});

test("two tabs do not overwrite each other's waiting taps", async () => {
  const device = Object.assign(kitchen(), { lost: true });
  const [one, other] = [device.open(), device.open()];
  one.add(tapOf('a'));
  other.add(tapOf('b'));
  expect(device.sent).toEqual([]);

  device.lost = false;
  device.open().flush();
  await vi.runAllTimersAsync();
  expect(device.sent).toEqual(['a', 'b']);
});
