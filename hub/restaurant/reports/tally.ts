import type { Tally } from '#core/db/tables.ts';

/** What sales are counted by. A key's figures are a count, then two amounts in minor units, or one in seconds. */
export type Dimension =
  | 'day'
  | 'hour'
  | 'item'
  | 'category'
  | 'staff'
  | 'paymentType'
  | 'tax'
  | 'credited'
  | 'writtenOff'
  | 'adjusted'
  | 'extras'
  | 'stationTime'
  | 'itemTime'
  | 'hourTime'
  | 'orders'
  | 'ordered'
  | 'returning';

export type Figures = [count: number, first: number, second: number];

/** Adds sales up by currency, dimension and key. Two days' tallies add up to the tally of both. */
export class Tallier {
  private readonly currencies = new Map<string, Map<string, Map<string, Figures>>>();

  count(currency: string, dimension: Dimension, key: string, count: number, first = 0, second = 0): void {
    add(this.keysOf(currency, dimension), key, count, first, second);
  }

  addDimension({ currency, dimension, rows }: Tally[number]): void {
    const keys = this.keysOf(currency, dimension);
    for (const [key, count, first, second] of rows) add(keys, key, count, first, second);
  }

  currencyCodes(): string[] {
    return [...this.currencies.keys()].sort();
  }

  read(currency: string, dimension: Dimension): ReadonlyMap<string, Figures> {
    return this.currencies.get(currency)?.get(dimension) ?? new Map<string, Figures>();
  }

  toTally(): Tally {
    return [...this.currencies].flatMap(([currency, dimensions]) =>
      [...dimensions].map(([dimension, keys]) => ({
        currency,
        dimension,
        rows: [...keys].map(([key, figures]): [string, ...Figures] => [key, ...figures]),
      })),
    );
  }

  private keysOf(currency: string, dimension: string): Map<string, Figures> {
    const dimensions = this.currencies.get(currency) ?? new Map<string, Map<string, Figures>>();
    const keys = dimensions.get(dimension) ?? new Map<string, Figures>();
    this.currencies.set(currency, dimensions.set(dimension, keys));
    return keys;
  }
}

function add(keys: Map<string, Figures>, key: string, count: number, first: number, second: number): void {
  const figures = keys.get(key);
  if (!figures) {
    keys.set(key, [count, first, second]);
    return;
  }
  figures[0] += count;
  figures[1] += first;
  figures[2] += second;
}
