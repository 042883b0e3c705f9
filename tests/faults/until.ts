import { setTimeout as sleep } from 'node:timers/promises';

/** Longer than a run of timeouts and restarts on a crowded machine. What takes longer is stuck. */
export const PATIENCE_MS = 180_000;

/** Answers whether the condition came true in time. */
export async function until(
  condition: () => boolean | Promise<boolean>,
  { withinMs = PATIENCE_MS, everyMs = 25 } = {},
): Promise<boolean> {
  const deadline = performance.now() + withinMs;
  while (!(await condition())) {
    if (performance.now() > deadline) return false;
    await sleep(everyMs);
  }
  return true;
}
