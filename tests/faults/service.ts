import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openSqlite } from '#core/db/sqlite.ts';
import type { Json } from '#tests/support/client.ts';
import { SERVERY } from '#tests/support/program.ts';
import { Cloud } from './actors/cloud.ts';
import { standInForBrowsers } from './actors/device.ts';
import { Hub } from './actors/hub.ts';
import { lookAt, type Screen } from './actors/screen.ts';
import { askForTakings, type Books, readStored, type Told } from './books.ts';
import { checkCopies, checkEdits, checkLink, checkReports } from './checks/cloud.ts';
import { checkMoney } from './checks/money.ts';
import { checkNumbers } from './checks/numbers.ts';
import { checkHandOvers, checkOrders } from './checks/orders.ts';
import { checkScreens } from './checks/screens.ts';
import { checkTickets, type Spike } from './checks/tickets.ts';
import { type CloudSide, openCloudSide } from './cloud-side.ts';
import { type Copy, readCopy, tablesThatAre } from './copies.ts';
import { Ledger } from './ledger.ts';
import { hasCloud, type Settings } from './plan.ts';
import { openPremises, type Premises } from './premises.ts';
import { rush } from './rush.ts';
import { buildWithout } from './sabotage.ts';
import { PATIENCE_MS, until } from './until.ts';

const SALES_PER_RUSH = 2500;
const LAST_WORDS = 4000;

export interface Outcome {
  ledger: Ledger;
  books: Books;
  spikes: Spike[];
  /** The cloud's rows, if the run had one. */
  inCloud: Copy | undefined;
  /** By check. All are empty when all is well. */
  problems: Record<string, string[]>;
  /** The hub's data, which is kept only when something is wrong. */
  folder: string;
}

/** Gives the screens time to find their way back, and answers what is still wrong with them then. */
async function compareScreens(screens: readonly Screen[], { owner }: Premises): Promise<string[]> {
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

/** Lets the link settle, kills the hub, and compares the two ends. */
async function auditCloud(side: CloudSide, premises: Premises, ledger: Ledger, told: Told) {
  await side.settle();
  const screens = await compareScreens(side.screens, premises);
  const nodes = await side.askNodes();
  const link = await side.settle();
  await premises.hub.kill();
  const hub = await readCopy(openSqlite(premises.hub.databaseFile));
  const copies = { hub, cloud: await readCopy(side.cloud.openDatabase()) };
  return {
    copy: copies.cloud,
    problems: {
      'Every sale is in the cloud once': [...checkCopies(tablesThatAre('service'), copies)],
      "The cloud's reports equal the hub's": [...checkReports(told, nodes)],
      'Shared records are equal at both ends': [...checkCopies(tablesThatAre('shared'), copies)],
      'No saved edit is lost or doubled': [...checkEdits(ledger.edits, hub)],
      'Nothing waits, or was rejected': [...checkLink(link, copies)],
      "The cloud's screens equal the hub": screens,
    },
  };
}

/** One whole service in rushes, with the screens compared after each, and the books checked at the end. */
export async function runService(settings: Settings, onRush?: (ledger: Ledger) => void): Promise<Outcome> {
  const folder = mkdtempSync(join(tmpdir(), 'servery-faults-'));
  const program = settings.without ? buildWithout(settings.without, join(folder, 'build')) : SERVERY;
  const hub = new Hub(program, join(folder, 'data'));
  const cloud = hasCloud(settings) ? new Cloud(join(folder, 'cloud')) : null;
  const ledger = new Ledger();
  const undos: (() => unknown)[] = [() => hub.close(), () => cloud?.close(), standInForBrowsers()];
  const atClose = (undo: () => unknown): number => undos.unshift(undo);
  const servers = [hub, ...(cloud?.nodes ?? [])];
  const leaveNoServer = (): void => servers.forEach((server) => void server.kill());
  process.once('exit', leaveNoServer);
  try {
    await Promise.all([hub.start(), cloud?.start()]);
    const premises = await openPremises(hub, ledger, atClose);
    const side = cloud && (await openCloudSide(cloud, premises, { ledger, seed: settings.seed }, atClose));
    const rushes = Math.max(2, Math.round(settings.orders / SALES_PER_RUSH));
    const endOf = (number: number): number => Math.round((settings.orders * number) / rushes);
    const screens: string[] = [];
    for (let number = 0; number < rushes && screens.length === 0; number++) {
      const done = new AbortController();
      await Promise.race([
        rush(premises, side, ledger, settings, endOf(number), endOf(number + 1)),
        watchForStandstill(ledger, done.signal),
      ]).finally(() => done.abort());
      screens.push(...(await compareScreens(premises.screens, premises)));
      ledger.count('checkpoints');
      onRush?.(ledger);
    }
    await letPrintersFinish(premises);
    const told = await askForTakings(premises.owner);
    const audit = side && (await auditCloud(side, premises, ledger, told));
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
      ...audit?.problems,
    };
    if (Object.values(problems).flat().length === 0) undos.push(() => rmSync(folder, { recursive: true }));
    return { ledger, books, spikes: premises.printers, inCloud: audit?.copy, problems, folder };
  } catch (cause) {
    const said = servers.map((server) => server.output().slice(-LAST_WORDS)).join('\n');
    throw new Error(`Seed ${settings.seed} broke off. Its data is in ${folder}. The servers said:\n${said}`, {
      cause,
    });
  } finally {
    for (const undo of undos) await undo();
    process.off('exit', leaveNoServer);
  }
}
