/** One line of the report. */
export interface Figure {
  what: string;
  unit: 'ms' | 's' | 'MB' | 'kB' | '% of a core' | 'orders a minute';
  ours: Measured;
  floor?: Measured;
  /** At most this many times the floor, at most this much, or at least this much. */
  target?: { ratio: number } | { value: number } | { least: number };
}

export interface Measured {
  value: number;
  /** The lowest and highest that the same statistic was in a single turn. */
  spread?: [number, number];
}

export function percentile(samples: number[], percent: number) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.ceil((percent / 100) * sorted.length) - 1] ?? NaN;
}

export function slowest(times: number[]): Measured {
  return { value: Math.max(...times), spread: [Math.min(...times), Math.max(...times)] };
}

export function summarise(turns: number[][], percent: number): Measured {
  const byTurn = turns.map((turn) => percentile(turn, percent));
  return { value: percentile(turns.flat(), percent), spread: [Math.min(...byTurn), Math.max(...byTurn)] };
}

/**
 * Samples each contender in turns, swapping who goes first, so that a noisy moment falls on all alike.
 * The first turn warms up and is thrown away.
 */
export async function inTurns<Name extends string>(
  contenders: Record<Name, () => Promise<number>>,
  { turns, samples }: { turns: number; samples: number },
) {
  const names = Object.keys(contenders) as Name[];
  const results = Object.fromEntries(names.map((name) => [name, [] as number[][]])) as Record<
    Name,
    number[][]
  >;
  for (let turn = 0; turn <= turns; turn++) {
    for (const name of turn % 2 ? names : names.toReversed()) {
      const taken: number[] = [];
      while (taken.length < samples) taken.push(await contenders[name]());
      if (turn > 0) results[name].push(taken);
    }
  }
  return results;
}

const digits = (value: number) => value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0);

function cell({ value, spread }: Measured, unit: string) {
  return `${digits(value)} ${unit}${spread ? ` (${spread.map(digits).join('–')})` : ''}`;
}

function verdict({ ours, floor, unit, target }: Figure) {
  if (!target) return '';
  if ('least' in target) return `at least ${target.least}: ${ours.value >= target.least ? 'met' : 'MISSED'}`;
  const [limit, words] =
    'ratio' in target
      ? [target.ratio * (floor?.value ?? NaN), `${target.ratio}×`]
      : [target.value, `${target.value} ${unit}`];
  return `${words}: ${ours.value <= limit ? 'met' : 'MISSED'}`;
}

export const TABLE_HEAD = '| What | Servery | Floor | Ratio | Target |\n|---|---|---|---|---|';

export function tableRow(figure: Figure) {
  const { what, ours, floor, unit } = figure;
  const against = floor ? `${cell(floor, unit)} | ${(ours.value / floor.value).toFixed(2)}×` : ' | ';
  return `| ${what} | ${cell(ours, unit)} | ${against} | ${verdict(figure)} |`;
}
