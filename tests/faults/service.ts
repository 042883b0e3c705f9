import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Json } from '#tests/support/client.ts';
import { SERVERY } from '#tests/support/program.ts';
import { standInForBrowsers } from './actors/device.ts';
import { Hub } from './actors/hub.ts';
import { lookAt } from './actors/screen.ts';
import { Vandal } from './actors/vandal.ts';
import { askHub, type Books, readStored } from './books.ts';
import { checkMoney } from './checks/money.ts';
import { checkNumbers } from './checks/numbers.ts';
import { checkHandOvers, checkOrders } from './checks/orders.ts';
import { checkScreens } from './checks/screens.ts';
import { checkTickets, type Spike } from './checks/tickets.ts';
import { Ledger } from './ledger.ts';
import { faultsOf, killsOf, type Mishap, type Settings, wishOf } from './plan.ts';
import { openPremises, type Premises } from './premises.ts';
import { buildWithout } from './sabotage.ts';
import { PATIENCE_MS, until } from './until.ts';

const SALES_PER_RUSH = 2500;
const PRICE_RISES_PER_RUSH = 6;
/** With this many orders open, the tills slow down for the kitchen. */
const KITCHEN_IS_BEHIND = 150;
/** Sold when the kitchen has stopped, so that the screens have something to show. */
const LAST_SALES = 8;

export interface Outcome {
  ledger: Ledger;
  books: Books;
  spikes: Spike[];
  /** By check. All are empty when all is well. */
  problems: Record<string, string[]>;
  /** The hub's data, which is kept only when something is wrong. */
  folder: string;
}

/** Sells up to sale number `to`, and on until every mishap that is due by then has hit. */
async function rush(
  premises: Premises,
  ledger: Ledger,
  settings: Settings,
  from: number,
  to: number,
): Promise<void> {
  const { tills, cooks, screens } = premises;
  const { sales } = ledger;
  const vandal = new Vandal(premises, ledger);
  const isDue = ({ after }: Mishap<unknown>): boolean => from < after && after <= to;
  let isOver = false;

  async function reach(sale: number): Promise<void> {
    while (sales.length < sale && !isOver) await sleep(50);
  }
  async function kill(): Promise<void> {
    for (const mishap of killsOf(settings).filter(isDue)) {
      await reach(mishap.after);
      if (!isOver) await vandal.killTheHub(mishap);
    }
  }
  async function breakLines(): Promise<void> {
    const faults = faultsOf(settings).filter(isDue);
    // Three at a time at most, so that some lines are sound.
    const oneByOne = async (): Promise<void> => {
      for (let fault = faults.shift(); fault && !isOver; fault = faults.shift()) {
        await reach(fault.after);
        await vandal.breakALine(fault);
      }
    };
    await Promise.all([oneByOne(), oneByOne(), oneByOne()]);
  }
  async function raisePrices(): Promise<void> {
    for (let rise = 0; rise < PRICE_RISES_PER_RUSH && !isOver; rise++) {
      await reach(from + ((to - from) * rise) / PRICE_RISES_PER_RUSH);
      await premises.raiseAPrice();
    }
  }
  async function breathe(): Promise<void> {
    if (screens.some((screen) => screen.shown().length > KITCHEN_IS_BEHIND)) await sleep(50);
  }
  function sellWhile(goesOn: () => boolean): Promise<unknown> {
    const nextGuest = () => (goesOn() ? wishOf(settings.seed, sales.length + 1) : undefined);
    return Promise.all(tills.map((till) => till.work(nextGuest, breathe)));
  }

  const mischief = Promise.all([kill(), breakLines(), raisePrices(), reach(to - LAST_SALES)]);
  const goesOn = (): boolean => !isOver;
  const staff = Promise.all([sellWhile(goesOn), ...cooks.map((cook) => cook.work(goesOn))]);
  await Promise.race([mischief, staff]).finally(() => (isOver = true));
  await staff;
  const last = sales.length + LAST_SALES;
  await sellWhile(() => sales.length < last);
}

/** Gives the screens time to find their way back, and answers what is still wrong with them then. */
async function compareScreens({ screens, owner }: Premises): Promise<string[]> {
  let problems: string[] = [];
  const agree = async (): Promise<boolean> => {
    problems = [...checkScreens(await lookAt(screens, owner))];
    return problems.length === 0;
  };
  await until(agree, { everyMs: 250 });
  return problems;
}

/** A long queue may take its time, so long as it moves. */
async function letPrintersFinish({ owner }: Premises): Promise<void> {
  const queued = async (): Promise<number> =>
    (await owner.get('/printers')).reduce((jobs: number, printer: Json) => jobs + printer.queued, 0);
  for (let left = await queued(); left > 0; left = await queued()) {
    // Counting a long queue costs the hub time that it could print in.
    await sleep(Math.min(left, 5000));
    if (!(await until(async () => (await queued()) < left, { everyMs: 250 }))) return;
  }
}

/** Rejects when no sale has been rung for too long. */
async function watchForStandstill({ sales }: Ledger, signal: AbortSignal): Promise<never> {
  for (let before = -1; sales.length > before; await sleep(PATIENCE_MS, null, { signal }))
    before = sales.length;
  throw new Error(`Service came to a standstill after ${sales.length} sales.`);
}

/** One whole service in rushes, with the screens compared after each, and the books checked at the end. */
export async function runService(settings: Settings, onRush?: (ledger: Ledger) => void): Promise<Outcome> {
  const folder = mkdtempSync(join(tmpdir(), 'servery-faults-'));
  const program = settings.without ? buildWithout(settings.without, join(folder, 'build')) : SERVERY;
  const hub = new Hub(program, join(folder, 'data'));
  const ledger = new Ledger();
  const undos: (() => unknown)[] = [() => hub.close(), standInForBrowsers()];
  const leaveNoHub = (): void => void hub.kill();
  process.once('exit', leaveNoHub);
  try {
    await hub.start();
    const premises = await openPremises(hub, ledger, (undo) => undos.unshift(undo));
    const rushes = Math.max(2, Math.round(settings.orders / SALES_PER_RUSH));
    const endOf = (number: number): number => Math.round((settings.orders * number) / rushes);
    const screens: string[] = [];
    for (let number = 0; number < rushes && screens.length === 0; number++) {
      const done = new AbortController();
      await Promise.race([
        rush(premises, ledger, settings, endOf(number), endOf(number + 1)),
        watchForStandstill(ledger, done.signal),
      ]).finally(() => done.abort());
      screens.push(...(await compareScreens(premises)));
      ledger.count('checkpoints');
      onRush?.(ledger);
    }
    await letPrintersFinish(premises);
    const told = await askHub(premises.owner);
    await hub.kill();

    const books = { ...readStored(hub.databaseFile), told };
    const { sales } = ledger;
    const problems = {
      'Every order is stored once': [
        ...checkOrders(sales, books),
        ...checkHandOvers(ledger.handedOver, books),
      ],
      'Numbers have no gap or repeat': [...checkNumbers(books)],
      'Money adds up': [...checkMoney(sales, books)],
      'Screens equal the hub': screens,
      'Tickets print, repeats marked': [...checkTickets(sales, premises.printers)],
      'Nothing is wrongly refused': ledger.surprises,
      'The database file is sound': books.integrity === 'ok' ? [] : [books.integrity],
    };
    if (Object.values(problems).flat().length === 0) undos.push(() => rmSync(folder, { recursive: true }));
    return { ledger, books, spikes: premises.printers, problems, folder };
  } catch (cause) {
    throw new Error(
      `Seed ${settings.seed} broke off. Its data is in ${folder}. The hub said:\n${hub.output()}`,
      { cause },
    );
  } finally {
    for (const undo of undos) await undo();
    process.off('exit', leaveNoHub);
  }
}
