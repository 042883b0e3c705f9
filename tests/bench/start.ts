import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { Client } from '../support/client.ts';
import { startHubProgram } from '../support/program.ts';
import { inTurns, summarise, type Figure } from './figures.ts';
import { folderWithHistory } from './history.ts';

// Orders after the first, so that a kill leaves a long write-ahead log to recover.
const RUSH = 100;
// Long enough for the chores to have begun.
const INTO_THE_CHORES_MS = 2500;

type Restaurant = Awaited<ReturnType<typeof folderWithHistory>>;

/** From spawning the process until a till that was already signed in has its first order acknowledged. */
async function timeStart({ data, order, cookie }: Restaurant, signal: NodeJS.Signals) {
  const startedAt = performance.now();
  const hub = await startHubProgram(data);
  const till = Object.assign(new Client(hub.url), { cookie });
  const send = () => till.post('/pos/create-order', order, { 'idempotency-key': randomUUID() });
  await send();
  const taken = performance.now() - startedAt;
  for (let count = 0; count < RUSH; count++) await send();
  await hub.stop(signal);
  return taken;
}

async function timeStop({ data }: Restaurant) {
  const hub = await startHubProgram(data);
  await pause(INTO_THE_CHORES_MS);
  const startedAt = performance.now();
  await hub.stop();
  return performance.now() - startedAt;
}

/** The floor is the same hub with no history. */
export async function startToFirstOrder(): Promise<Figure[]> {
  const [year, empty] = [await folderWithHistory(1), await folderWithHistory(0)];
  async function compare(
    what: string,
    time: (of: Restaurant) => Promise<number>,
    turns: number,
  ): Promise<Figure> {
    const taken = await inTurns({ ours: () => time(year), floor: () => time(empty) }, { turns, samples: 1 });
    return {
      what: `A year of history: ${what}`,
      unit: 'ms',
      ours: summarise(taken.ours, 50),
      floor: summarise(taken.floor, 50),
      target: { value: 2000 },
    };
  }
  return [
    // First, while the year is still to be rolled up.
    await compare('SIGTERM to exit, during a roll-up', timeStop, 1),
    await compare('start to first order, after a clean stop', (of) => timeStart(of, 'SIGTERM'), 5),
    await compare('start to first order, after kill -9', (of) => timeStart(of, 'SIGKILL'), 5),
  ];
}
