const DAY_MS = 24 * 60 * 60 * 1000;

const KEEP_RECENT = 4;
const KEEP_LAST_OF = [
  { periodMs: DAY_MS, periods: 7 },
  { periodMs: 7 * DAY_MS, periods: 5 },
];

/**
 * The backups that can go. They come newest first, in the order that they were made. Days and weeks are counted
 * among the backups, never back from now: a clock that jumps, or a month's closing, then ages nothing out.
 */
export function rotatedOut<Dated extends { takenAt: number }>(newestFirst: readonly Dated[]): Dated[] {
  const kept = new Set(newestFirst.slice(0, KEEP_RECENT));
  for (const { periodMs, periods } of KEEP_LAST_OF) {
    const seen = new Set<number>();
    for (const backup of newestFirst) {
      const period = Math.floor(backup.takenAt / periodMs);
      if (seen.size === periods || seen.has(period)) continue;
      seen.add(period);
      kept.add(backup);
    }
  }
  return newestFirst.filter((backup) => !kept.has(backup));
}
