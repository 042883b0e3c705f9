import { startProxy } from '../faults/proxy.ts';
import { linkHub } from '../support/link-hub.ts';
import { Owner, signUp } from '../support/owner.ts';
import { findPostgres, startPostgres } from '../support/postgres.ts';
import { startCloudProgram } from '../support/program.ts';
import { atExit } from './at-exit.ts';
import { benchFolder } from './contenders.ts';
import { giveWay } from './processes.ts';

/** The built cloud, on a PostgreSQL that waits for the disk. */
export async function startNodes(count: number) {
  if (!findPostgres())
    throw new Error("This benchmark needs PostgreSQL's programs, and initdb was not found.");
  const postgres = await startPostgres({ durable: true });
  const start = () => startCloudProgram(benchFolder(), { env: { DATABASE_URL: postgres.url } });
  const nodes = await Promise.all(Array.from({ length: count }, start));
  const stopNodes = () => Promise.all(nodes.map((node) => node.stop('SIGKILL')));
  atExit(stopNodes);
  return {
    postgres,
    nodes,
    /** Stands in for their being on another machine, where they would take no time from the hub. */
    giveWay: () => [postgres.pid(), ...nodes.map(({ pid }) => pid)].forEach(giveWay),
    stop: () => stopNodes().then(postgres.remove),
  };
}

/** Links a hub to the first node of a new cloud, and signs its owner in at the last. */
export async function linkToNewCloud(atHub: Owner, nodeCount = 1) {
  const cloud = await startNodes(nodeCount);
  const line = await startProxy(Number(new URL(cloud.nodes[0].url).port));
  const atHome = await signUp(cloud.nodes[nodeCount - 1].url);
  await linkHub(atHub, atHome, line.url);
  return { ...cloud, line, atHome, stop: () => line.close().then(cloud.stop) };
}
