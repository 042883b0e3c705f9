/** Below 1, the cloud's benchmarks run at that share of their size: enough to try them, not to judge by. */
export const SIZE = Number(process.env.BENCH_SIZE ?? 1);

if (!(SIZE > 0 && SIZE < Infinity)) throw new Error('BENCH_SIZE must be a number above 0, such as 0.1.');

export function sized(count: number) {
  return Math.ceil(count * SIZE);
}
