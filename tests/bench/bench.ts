import { availableParallelism, cpus } from 'node:os';
import { backlog } from './backlog.ts';
import { discovery } from './discovery.ts';
import { TABLE_HEAD, tableRow } from './figures.ts';
import { aYearOfHistory, tenYearsOfHistory } from './history.ts';
import { hubReturn } from './hub-return.ts';
import { manyHubs } from './hubs/many-hubs.ts';
import { idleMemory } from './idle-memory.ts';
import { imports } from './imports.ts';
import { linkedOrderLatency, orderLatency } from './order-latency.ts';
import { scriptSizes } from './script-sizes.ts';
import { SIZE } from './size.ts';
import { soak } from './soak.ts';
import { stalledScreens } from './stalled.ts';
import { startToFirstOrder } from './start.ts';
import { syncDelay } from './sync-delay.ts';
import { tapToPaint } from './tap-to-paint.ts';

const BENCHMARKS = {
  latency: orderLatency,
  paint: tapToPaint,
  memory: idleMemory,
  scripts: scriptSizes,
  start: startToFirstOrder,
  return: hubReturn,
  discovery,
  stalled: stalledScreens,
  soak,
  imports,
  year: aYearOfHistory,
  decade: tenYearsOfHistory,
  linked: linkedOrderLatency,
  sync: syncDelay,
  backlog,
  hubs: manyHubs,
};

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !(name in BENCHMARKS));
if (unknown.length > 0)
  throw new Error(`No benchmark ${unknown.join(', ')}. There are: ${Object.keys(BENCHMARKS).join(', ')}.`);

if (SIZE !== 1) console.log(`At ${SIZE} times the size that the targets are set for.`);
console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n\n${TABLE_HEAD}`,
);
for (const [name, measure] of Object.entries(BENCHMARKS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for (const figure of await measure()) console.log(tableRow(figure));
}
