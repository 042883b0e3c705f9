import { setTimeout as sleep } from 'node:timers/promises';
import { CloudVandal } from './actors/cloud-vandal.ts';
import { Vandal } from './actors/vandal.ts';
import type { CloudSide } from './cloud-side.ts';
import type { Ledger } from './ledger.ts';
import { cloudKillsOf, faultsOf, killsOf, linkFaultsOf, type Mishap, type Settings, wishOf } from './plan.ts';
import type { Premises } from './premises.ts';

const PRICE_RISES_PER_RUSH = 6;
/** With this many orders open, the tills slow down for the kitchen. */
const KITCHEN_IS_BEHIND = 150;
/**
 * And this many sales ahead of a printer. A ticket takes several turns of the hub's event loop, and a sale takes one,
 * so tills that never pause leave the printers a fraction of their pace.
 */
const PRINTER_IS_BEHIND = 500;
/** Sold when the kitchen has stopped, so that the screens have something to show. */
const LAST_SALES = 8;

/** Sells up to sale number `to`, and on until every mishap that is due by then has hit. */
export async function rush(
  premises: Premises,
  side: CloudSide | null,
  ledger: Ledger,
  settings: Settings,
  from: number,
  to: number,
): Promise<void> {
  const { tills, cooks, screens, printers } = premises;
  const { sales } = ledger;
  const vandal = new Vandal(premises, ledger);
  const isDue = ({ after }: Mishap<unknown>): boolean => from < after && after <= to;
  let isOver = false;

  async function reach(sale: number): Promise<void> {
    while (sales.length < sale && !isOver) await sleep(50);
  }
  async function inTurn<Kind>(
    mishaps: Mishap<Kind>[],
    cause: (mishap: Mishap<Kind>) => Promise<void>,
  ): Promise<void> {
    for (const mishap of mishaps.filter(isDue)) {
      await reach(mishap.after);
      if (!isOver) await cause(mishap);
    }
  }
  async function harmTheCloud(): Promise<void> {
    if (!side) return;
    const cloudVandal = new CloudVandal(side, ledger, settings.brisk);
    await Promise.all([
      inTurn(cloudKillsOf(settings), (mishap) => cloudVandal.kill(mishap)),
      inTurn(linkFaultsOf(settings), (mishap) => cloudVandal.breakTheLink(mishap)),
    ]);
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
    if (printers.some(({ lastGuest }) => sales.length - lastGuest() > PRINTER_IS_BEHIND)) await sleep(500);
  }
  function sellWhile(goesOn: () => boolean): Promise<unknown> {
    const nextGuest = () => (goesOn() ? wishOf(settings.seed, sales.length + 1) : undefined);
    return Promise.all(tills.map((till) => till.work(nextGuest, breathe)));
  }

  const mischief = Promise.all([
    inTurn(killsOf(settings), (mishap) => vandal.killTheHub(mishap)),
    breakLines(),
    harmTheCloud(),
    raisePrices(),
    reach(to - LAST_SALES),
  ]);
  const goesOn = (): boolean => !isOver;
  const staff = Promise.all([
    sellWhile(goesOn),
    ...[...cooks, ...(side?.editors ?? [])].map((each) => each.work(goesOn)),
  ]);
  await Promise.race([mischief, staff]).finally(() => (isOver = true));
  await staff;
  const last = sales.length + LAST_SALES;
  await sellWhile(() => sales.length < last);
}
