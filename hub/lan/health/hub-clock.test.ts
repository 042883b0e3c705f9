import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fakeMachine } from '#tests/support/machine.ts';
import { EARLIEST, HubClock } from './hub-clock.ts';

const NOON = Date.parse('2027-03-10T12:00:00Z');
const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

function running() {
  const machine = fakeMachine('2027-03-10T12:00:00Z');
  return { machine, clock: new HubClock(NOON - MINUTE, machine) };
}

function bootedAt(instant: string | number, lastRecordedAt = NOON) {
  const machine = fakeMachine('2027-03-10T12:00:00Z');
  machine.bootAt(instant);
  return { machine, clock: new HubClock(lastRecordedAt, machine) };
}

test("a time server's small corrections are followed with no alarm, and never backwards", () => {
  const { machine, clock } = running();
  machine.jumpTo(NOON + 40_000);
  expect(clock.now()).toBe(NOON + 40_000);
  machine.jumpTo(NOON + 30_000);
  machine.run(2000);
  expect(clock.now()).toBe(NOON + 41_000);
  machine.run(MINUTE);
  expect([clock.now(), clock.doubt()]).toEqual([machine.now(), null]);
});

test.each([1, 31, 200])('a restaurant that was closed for %i days opens with no alarm', (days) => {
  const { clock } = bootedAt(NOON + days * DAY);
  expect([clock.now(), clock.doubt()]).toEqual([NOON + days * DAY, null]);
});

test('a computer that resumes from when it was switched off, then learns the time, raises no alarm', () => {
  const { machine, clock } = bootedAt(NOON + MINUTE);
  machine.run(MINUTE);
  machine.jumpTo(NOON + 90 * DAY);
  expect([clock.now(), clock.doubt()]).toEqual([NOON + 90 * DAY, null]);
});

test('a laptop that slept all night raises no alarm', () => {
  const { machine, clock } = running();
  machine.sleep(14 * HOUR);
  expect([clock.now(), clock.doubt()]).toEqual([NOON + 14 * HOUR, null]);
});

test.each(['1970-01-01', '2099-01-01'])(
  'a boot in %s runs on from the last record until the time is known',
  (date) => {
    const { machine, clock } = bootedAt(date);
    machine.run(HOUR);
    expect(clock.now()).toBe(NOON + HOUR);
    expect(clock.doubt()).toMatchObject({ from: 'lastRecord' });
    machine.jumpTo(NOON + 60 * DAY);
    expect([clock.now(), clock.doubt()]).toEqual([NOON + 60 * DAY, null]);
  },
);

test('a new hub that boots in 1970 takes the first believable time it hears', () => {
  const { machine, clock } = bootedAt(0, 0);
  expect(clock.now()).toBe(EARLIEST);
  machine.run(HOUR);
  machine.jumpTo('2033-01-01');
  expect([clock.now(), clock.doubt()]).toEqual([machine.now(), null]);
});

test('a leap of days is followed and reported, and can be taken back', () => {
  const { machine, clock } = running();
  machine.jumpTo(NOON + 9 * DAY);
  expect([clock.now(), clock.doubt()]).toEqual([NOON + 9 * DAY, { kind: 'leapt', byMs: 9 * DAY }]);
  machine.run(HOUR);
  machine.jumpTo(NOON + HOUR);
  expect([clock.now(), clock.doubt()]).toEqual([NOON + HOUR, null]);
});

test('a leap that has stood for a day is no longer doubted', () => {
  const { machine, clock } = running();
  machine.jumpTo(NOON + 9 * DAY);
  expect(clock.doubt()).not.toBeNull();
  machine.run(DAY + MINUTE);
  expect(clock.doubt()).toBeNull();
});

test('through any wild jumps the hub keeps true time, and its doubt ends when the computer is right', () => {
  const wild = fc.oneof(
    fc.integer({ min: 0, max: NOON - HOUR }),
    fc.integer({ min: NOON + 100 * DAY, max: NOON + 30_000 * DAY }),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(wild, fc.nat(DAY)), { minLength: 1, maxLength: 20 }), (steps) => {
      const { machine, clock } = running();
      for (const [instant, wait] of steps) {
        machine.run(wait);
        machine.jumpTo(instant);
        expect(clock.now()).toBe(NOON + machine.ticks());
        expect(clock.doubt()).not.toBeNull();
      }
      machine.jumpTo(NOON + machine.ticks());
      expect(clock.doubt()).toBeNull();
    }),
  );
});
