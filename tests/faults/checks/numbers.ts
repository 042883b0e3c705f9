import { groupBy } from '#shared/group-by.ts';
import type { Stored } from '../books.ts';

function* countsUp(what: string, numbers: number[]): Generator<string> {
  let last = 0;
  for (const number of numbers.sort((a, b) => a - b)) {
    if (number === last) yield `${what}: ${number} is repeated.`;
    else if (number !== last + 1) yield `${what}: there is a gap between ${last} and ${number}.`;
    last = number;
  }
}

/** Tokens count from 1 each business day, invoices and credit notes from 1 in each series. */
export function* checkNumbers(
  stored: Pick<Stored, 'orders' | 'invoices' | 'creditNotes'>,
): Generator<string> {
  for (const [day, orders] of groupBy(stored.orders, ({ businessDay }) => businessDay)) {
    yield* countsUp(
      `Tokens of ${day}`,
      orders.map(({ tokenNo }) => tokenNo),
    );
    for (const [label, holders] of groupBy(orders, ({ tokenLabel }) => tokenLabel))
      if (holders.length > 1) yield `${holders.length} guests of ${day} are called by token ${label}.`;
  }
  for (const [what, papers] of Object.entries({
    Invoices: stored.invoices,
    'Credit notes': stored.creditNotes,
  })) {
    for (const [series, issued] of groupBy(papers, (paper) => paper.series))
      yield* countsUp(
        `${what} of series ${series}`,
        issued.map(({ number }) => number),
      );
  }
}
