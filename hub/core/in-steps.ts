import { setImmediate as yieldToOrders } from 'node:timers/promises';

// A few milliseconds' work.
const STEP = 200;

/** Serves orders between the steps of a long list. */
export async function* inSteps<Entry>(entries: readonly Entry[]): AsyncGenerator<Entry[]> {
  for (let from = 0; from < entries.length; from += STEP) {
    yield entries.slice(from, from + STEP);
    await yieldToOrders();
  }
}
