import { expect, test } from 'vitest';
import { rotatedOut } from './rotation.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const START = Date.parse('2026-01-01T00:00Z');

/** Rotates after each backup, as the hub does. Answers the times kept, newest first. */
function keptAfter(times: number[]) {
  let kept: { takenAt: number }[] = [];
  for (const takenAt of times) {
    kept.unshift({ takenAt });
    const going = rotatedOut(kept);
    kept = kept.filter((backup) => !going.includes(backup));
  }
  return kept.map(({ takenAt }) => takenAt);
}

const hourly = (from: number, hours: number) =>
  Array.from({ length: hours }, (_, hour) => from + hour * HOUR);
const TEN_WEEKS = hourly(START, 70 * 24);

test('ten weeks of backups leave the last four, a week of days and five weeks', () => {
  const hoursOld = keptAfter(TEN_WEEKS).map((time) => (START + 70 * DAY - HOUR - time) / HOUR);
  expect(hoursOld).toEqual([0, 1, 2, 3, 24, 48, 72, 96, 120, 144, 168, 336, 504, 672]);
});

test.each([
  ['says 1970', 0],
  ['jumps ten years on', START + 3650 * DAY],
])('a clock that %s keeps its newest backups, and the weeks before', (_, wrongTime) => {
  const wrong = hourly(wrongTime, 20);
  const kept = keptAfter([...TEN_WEEKS, ...wrong]);
  expect(kept.slice(0, 4)).toEqual(wrong.slice(-4).reverse());
  expect(kept.filter((time) => TEN_WEEKS.includes(time))).toHaveLength(9);
});
