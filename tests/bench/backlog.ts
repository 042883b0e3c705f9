import { setTimeout as pause } from 'node:timers/promises';
import { until } from '../faults/until.ts';
import { startHubProgram } from '../support/program.ts';
import { atExit } from './at-exit.ts';
import { linkToNewCloud } from './cloud.ts';
import { startContenders } from './contenders.ts';
import { percentile, type Figure } from './figures.ts';
import { orderTimer } from './order-latency.ts';
import { paidOrder, serve } from './paid-order.ts';
import { megabytesOf } from './processes.ts';
import { sized } from './size.ts';

const ORDERS = sized(10_000);
const TILLS = 4;
// Ten orders a second is more than any restaurant takes, and still leaves the hub time to drain in.
const GAP_MS = 100;
const USUAL_ORDERS = Math.max(30, sized(100));
const WARM_UP_ORDERS = sized(500);
const REST_MS = sized(20_000);
const GIVE_UP_MS = 600_000;

/** Sells with the line cut, heals it, and goes on taking orders until the cloud has the last of those sales. */
async function drain(orders: number, { cloudGivesWay = false } = {}) {
  const { data, owner, order, stop } = await startContenders();
  const cloud = await linkToNewCloud(owner);
  if (cloudGivesWay) cloud.giveWay();
  const paid = await paidOrder(owner, order);

  cloud.line.refuse();
  cloud.line.drop();
  let left = orders - 1;
  const sell = async () => {
    while (left-- > 0) await serve(owner, paid);
  };
  await Promise.all(Array.from({ length: TILLS }, sell));
  const last = `/invoices/${(await serve(owner, paid)).invoiceId}/receipt`;

  // Selling at that pace swells the hub more than any drain could, and would hide the drain's peak.
  await stop();
  const hub = await startHubProgram(data, new URL(owner.url).port);
  atExit(() => hub.stop('SIGKILL'));
  const memory = () => ({ hub: megabytesOf(hub.pid), node: megabytesOf(cloud.nodes[0].pid) });
  const timeOrder = await orderTimer(hub.url, owner.cookie, order);
  for (let count = 0; count < WARM_UP_ORDERS; count++) await timeOrder();
  await pause(REST_MS);
  const idle = memory();

  cloud.line.heal();
  const isOnline = async () => (await owner.get('/cloud/status')).online;
  if (!(await until(isOnline, { everyMs: GAP_MS }))) throw new Error('The hub never dialled again.');
  const startedAt = performance.now();
  const during: number[] = [];
  const sizes = [];
  let isDrained = false;
  async function keepSelling() {
    while (!isDrained) {
      during.push(await timeOrder());
      sizes.push(memory());
      await pause(GAP_MS);
    }
  }
  const selling = keepSelling();
  const hasLastSale = async () => (await cloud.atHome.try('GET', last)).status === 200;
  if (!(await until(hasLastSale, { everyMs: 250, withinMs: GIVE_UP_MS })))
    throw new Error('It never drained.');
  const seconds = (performance.now() - startedAt) / 1000;
  isDrained = true;
  await selling;

  const invoiced = async (manager: typeof owner) =>
    (await manager.get('/reports?type=last_7days')).revenueTotal;
  if ((await invoiced(cloud.atHome)) !== (await invoiced(owner)))
    throw new Error('The cloud lacks some sales.');
  await until(async () => (await owner.get('/cloud/status')).pending === 0, { everyMs: GAP_MS });
  const usual: number[] = [];
  while (usual.length < USUAL_ORDERS) usual.push(await pause(GAP_MS).then(timeOrder));
  await hub.stop();
  await cloud.stop();
  const peak = {
    hub: Math.max(...sizes.map((size) => size.hub)),
    node: Math.max(...sizes.map((size) => size.node)),
  };
  return { seconds, idle, peak, during, usual };
}

function speedOf({ seconds, during, usual }: Awaited<ReturnType<typeof drain>>, how: string): Figure[] {
  const latency = (name: string, percent: number): Figure => ({
    what: `Order latency meanwhile, against its usual, ${name}`,
    unit: 'ms',
    ours: { value: percentile(during, percent) },
    floor: { value: percentile(usual, percent) },
  });
  return [
    {
      what: `A backlog of ${ORDERS} orders drained, ${how}`,
      unit: 's',
      ours: { value: seconds },
      target: { value: 30 },
    },
    { ...latency('median', 50), target: { ratio: 1.5 } },
    latency('p95', 95),
  ];
}

export async function backlog(): Promise<Figure[]> {
  const fifth = await drain(Math.ceil(ORDERS / 5));
  const whole = await drain(ORDERS);
  const apart = await drain(ORDERS, { cloudGivesWay: true });
  return [
    ...speedOf(whole, 'all at one priority'),
    ...speedOf(apart, 'the cloud giving way to the hub'),
    ...(['hub', 'node'] as const).flatMap((end): Figure[] => {
      const peak = { unit: 'MB', ours: { value: whole.peak[end] } } as const;
      return [
        {
          what: `The ${end}'s peak memory in a drain, against idle`,
          ...peak,
          floor: { value: whole.idle[end] },
        },
        {
          what: 'The same, against a backlog a fifth the size',
          ...peak,
          floor: { value: fifth.peak[end] },
          target: { ratio: 1.2 },
        },
      ];
    }),
  ];
}
