import { randomInt } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'kysely';
import { hashPassword } from '#core/auth/passwords.ts';
import { Database } from '#core/db/database.ts';
import type { Engine } from '#core/db/engine.ts';
import { openPostgres } from '#core/db/postgres.ts';
import { OWNER } from '#tests/support/owner.ts';
import { startNodes } from '../cloud.ts';
import { percentile, type Figure } from '../figures.ts';
import { cpuSecondsOf, megabytesOf } from '../processes.ts';
import { sized } from '../size.ts';
import { recordAHub } from './recording.ts';
import { register } from './register.ts';
import { SimulatedHub } from './simulated-hub.ts';

const HUBS = sized(1000);
const LINKED_AT_ONCE = 4;
// Long enough to hold two of each link's minutely ticks.
const STEADY_S = sized(120);
const RAISED_S = Math.max(5, sized(20));
const RAISE_BY = 1.3;
const SLOWEST_ACK_MS = 1000;

async function storedIn({ kysely }: Engine) {
  const query = sql<{ orders: number; setAside: number; bytes: number; logBytes: number }>`select
    (select count(*) from orders) as orders, (select count(*) from set_aside) as set_aside,
    (select sum(pg_total_relation_size(relid)) from pg_stat_user_tables) as bytes,
    pg_total_relation_size('changes') as log_bytes`;
  return (await query.execute(kysely)).rows[0];
}

/** Steps fall due at random, whether or not the cloud keeps up, and each is timed from when it was due. */
async function load(hubs: SimulatedHub[], stepsAMinute: number, seconds: number) {
  const acknowledged: Promise<number>[] = [];
  const startedAt = performance.now();
  for (
    let dueAt = startedAt;
    dueAt < startedAt + seconds * 1000;
    dueAt -= (Math.log(1 - Math.random()) * 60_000) / stepsAMinute
  ) {
    while (dueAt > performance.now()) await pause(1);
    const since = dueAt;
    acknowledged.push(hubs[randomInt(hubs.length)].step().then(() => performance.now() - since));
  }
  return percentile(await Promise.all(acknowledged), 95);
}

export async function manyHubs(): Promise<Figure[]> {
  const [recording, cloud, passwordHash] = await Promise.all([
    recordAHub(),
    startNodes(1),
    hashPassword(OWNER.password),
  ]);
  const [node] = cloud.nodes;
  const alone = megabytesOf(node.pid);
  const engine = openPostgres(cloud.postgres.url);
  const database = new Database(engine);
  const hubs = Array.from({ length: HUBS }, () => new SimulatedHub(recording));
  const unlinked = hubs.values();
  async function linkOneByOne() {
    for (const hub of unlinked) {
      const owner = await register(database, node.url, passwordHash);
      await hub.link(node.url, (await owner.post('/hubs/link-code')).code);
    }
  }
  await Promise.all(Array.from({ length: LINKED_AT_ONCE }, linkOneByOne));

  const sell = (ordersAMinute: number, seconds: number) =>
    load(hubs, ordersAMinute * recording.sale.length, seconds);
  const cpu = () => ({
    at: performance.now(),
    node: cpuSecondsOf(node.pid),
    postgres: cpuSecondsOf(cloud.postgres.pid()),
  });
  const empty = await storedIn(engine);
  const before = cpu();
  const ackMs = await sell(HUBS, STEADY_S);
  const [after, megabytes] = [cpu(), megabytesOf(node.pid)];
  const share = (of: 'node' | 'postgres') => ({
    value: (100_000 * (after[of] - before[of])) / (after.at - before.at),
  });

  let held = ackMs <= SLOWEST_ACK_MS ? HUBS : 0;
  for (
    let rate = Math.max(2 * HUBS, 2000);
    held > 0 && (await sell(rate, RAISED_S)) <= SLOWEST_ACK_MS;
    rate *= RAISE_BY
  )
    held = rate;

  const full = await storedIn(engine);
  for (const hub of hubs) hub.switchOff();
  await database.close();
  await cloud.stop();
  const sold = hubs.reduce((sum, { orders }) => sum + orders, 0);
  if (full.orders !== sold || full.setAside > 0)
    throw new Error(
      `Of ${sold} orders the cloud stored ${full.orders}, and set ${full.setAside} changes aside.`,
    );
  const perOrder = (of: 'bytes' | 'logBytes') => ({ value: (full[of] - empty[of]) / sold / 1000 });

  return [
    {
      what: `${HUBS} hubs on one node, each an order a minute: acknowledged, p95`,
      unit: 'ms',
      ours: { value: ackMs },
      target: { value: SLOWEST_ACK_MS },
    },
    { what: "The node's CPU meanwhile", unit: '% of a core', ours: share('node') },
    { what: "PostgreSQL's CPU meanwhile", unit: '% of a core', ours: share('postgres') },
    {
      what: "The node's memory, against having no hub",
      unit: 'MB',
      ours: { value: megabytes },
      floor: { value: alone },
    },
    { what: 'Stored for each order, indexes included', unit: 'kB', ours: perOrder('bytes') },
    { what: 'Of that, in the change log, which is kept for 7 days', unit: 'kB', ours: perOrder('logBytes') },
    {
      what: 'The highest load from those hubs that keeps that p95 within 1 s',
      unit: 'orders a minute',
      ours: { value: held },
      target: { least: 1000 },
    },
  ];
}
