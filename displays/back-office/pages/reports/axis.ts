const ROUND_STEPS = [1, 2, 5, 10];
const MOST_STEPS = 5;

/** Round, whole values from lowest to highest that take in zero and every one of `values`. */
export function axisFor(values: readonly number[]): number[] {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const least = Math.max(1, (high - low) / MOST_STEPS);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * (ROUND_STEPS.find((round) => round * power >= least) ?? 10);
  const first = Math.floor(low / step);
  const steps = Math.max(1, Math.ceil(high / step) - first);
  return Array.from({ length: steps + 1 }, (_, index) => (first + index) * step);
}
