import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { DATABASE_FILE } from '#lan/data-folder.ts';
import { addDays, businessDayOf } from '#shared/time/business-day.ts';
import { signIn, signUp } from '../support/owner.ts';
import { startHubProgram } from '../support/program.ts';
import { benchFolder, startContenders, typicalOrder } from './contenders.ts';
import { inTurns, summarise, type Figure } from './figures.ts';
import { orderTimer } from './order-latency.ts';
import { writeHistory } from './write-history.ts';

// The day is nearly over, so today's figures are those of a whole day, and it cannot turn during the run.
const clock = {
  timeZone: 'UTC',
  dayStartsAt: new Date(Date.now() + 2 * 3_600_000).toISOString().slice(11, 16),
};
const today = businessDayOf(Date.now(), clock);
const YEAR = `type=custom&from=${addDays(today, -364)}&to=${today}`;

/** As the pages ask for them. */
const LISTS = {
  'invoices of a year, first page': `/invoices?${YEAR}&perPage=25`,
  'customers, first page': '/customers',
  'reservations, first page': '/reservations?type=all&perPage=25',
  'the whole menu': '/menu-items',
  'open orders': '/orders',
  "Home's figures": '/dashboard',
};

/** The one that matches little is the slow case: nothing ends its search early. */
const SEARCHES = {
  'invoices by number': '/invoices/search?q=A-000017&perPage=25',
  'invoices by a common name': '/invoices/search?q=cleo&perPage=25',
  'invoices by a rare name': '/invoices/search?q=sample12345&perPage=25',
  'customers by a rare name': '/customers?filter=sample12345',
  'reservations by a rare name': '/reservations/search?q=sample12345&perPage=25',
};

const agent = new Agent({ keepAlive: true });

/** Until the last byte. */
async function timeRead(url: string, cookie: string) {
  const startedAt = performance.now();
  const [response] = await once(get(url, { agent, headers: { cookie } }), 'response');
  await finished(response.resume());
  if (response.statusCode !== 200) throw new Error(`${url} gave ${response.statusCode}`);
  return performance.now() - startedAt;
}

/** A stopped hub's data, with no roll-ups yet. */
export async function folderWithHistory(years: number) {
  const data = benchFolder();
  const empty = await startHubProgram(data);
  const founder = await signUp(empty.url);
  await founder.post('/settings/sample-restaurant');
  await founder.post('/settings/store-setting', clock);
  const order = typicalOrder((await founder.get('/pos/init')).menuItems);
  await empty.stop();
  writeHistory(join(data, DATABASE_FILE), years, clock);
  return { data, order, cookie: founder.cookie };
}

async function startWithHistory(years: number) {
  const { data, order } = await folderWithHistory(years);
  const hub = await startHubProgram(data);
  const owner = await signIn(hub.url);
  // History that was written in has no roll-ups yet. This waits for the hub to make them.
  const { ordersCount } = await owner.get(`/reports?${YEAR}`);
  if (ordersCount < 199_000) throw new Error(`The year's report counts only ${ordersCount} orders`);
  return {
    hub,
    owner,
    read: (path: string) => () => timeRead(`${hub.url}/api/v1${path}`, owner.cookie),
    orderTimer: () => orderTimer(hub.url, owner.cookie, order),
  };
}

type Timer = () => Promise<number>;

async function compare(
  what: string,
  timers: Record<'ours' | 'floor', Timer>,
  samples: number,
  target: Figure['target'],
): Promise<Figure> {
  const taken = await inTurns(timers, { turns: 6, samples });
  return { what, unit: 'ms', ours: summarise(taken.ours, 50), floor: summarise(taken.floor, 50), target };
}

/** Times an order while reports run back to back. */
function duringReports(sendOrder: Timer, report: Timer): Timer {
  let sending = false;
  let reporting: Promise<void> | null = null;
  async function keepReporting() {
    do await report();
    while (sending);
    reporting = null;
  }
  return async () => {
    sending = true;
    reporting ??= keepReporting();
    return sendOrder().finally(() => (sending = false));
  };
}

export async function aYearOfHistory(): Promise<Figure[]> {
  const year = await startWithHistory(1);
  const { hub, floor, owner, order, stop } = await startContenders();
  const figures: Figure[] = [];
  const reads = [
    ...Object.entries({ ...LISTS, ...SEARCHES }).map(([name, path]) => ({ name, path, value: 50 })),
    { name: "the year's report", path: `/reports?${YEAR}`, value: 200 },
  ];
  for (const { name, path, value } of reads) {
    const bytes = Buffer.byteLength(JSON.stringify(await year.owner.get(path)));
    const timers = {
      ours: year.read(path),
      floor: () => timeRead(`${floor.url}/api/v1/list?bytes=${bytes}`, ''),
    };
    figures.push(await compare(`A year of history: ${name}`, timers, 5, { value }));
  }

  const [ours, whenEmpty] = [await year.orderTimer(), await orderTimer(hub.url, owner.cookie, order)];
  const busy = duringReports(ours, year.read(`/reports?${YEAR}`));
  figures.push(
    await compare('A year of history: order latency, against an empty hub', { ours, floor: whenEmpty }, 100, {
      ratio: 1.2,
    }),
    await compare("The same, while the year's report runs", { ours: busy, floor: whenEmpty }, 100, {
      ratio: 1.2,
    }),
  );
  // Reports take turns, so this one ends after the last of those.
  await year.owner.get(`/reports?${YEAR}`);
  await Promise.all([stop(), year.hub.stop()]);
  return figures;
}

export async function tenYearsOfHistory(): Promise<Figure[]> {
  const [decade, year] = [await startWithHistory(10), await startWithHistory(1)];
  const figures: Figure[] = [];
  for (const [name, path] of Object.entries({ ...LISTS, ...SEARCHES })) {
    const timers = { ours: decade.read(path), floor: year.read(path) };
    figures.push(
      await compare(`Ten years against one: ${name}`, timers, 10, name in LISTS ? { ratio: 1.5 } : undefined),
    );
  }
  const timers = { ours: await decade.orderTimer(), floor: await year.orderTimer() };
  figures.push(await compare('Ten years against one: order latency', timers, 100, { ratio: 1.5 }));
  await Promise.all([decade.hub.stop(), year.hub.stop()]);
  return figures;
}
