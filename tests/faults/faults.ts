import { randomInt } from 'node:crypto';
import { Command, InvalidArgumentError, Option } from 'commander';
import { findPostgres } from '#tests/support/postgres.ts';
import { FAULT_KINDS, KILL_MOMENTS, type Settings } from './plan.ts';
import { SABOTAGE } from './sabotage.ts';
import { runService } from './service.ts';
import { howToRepeat, summaryOf, totalOf } from './summary.ts';

function atLeast(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
}

const { cloud, ...asked } = new Command('npm run faults --')
  .description(
    'Run a restaurant through crashes and network faults, then check that nothing was lost or doubled.',
  )
  .addOption(
    new Option('--seed <number>', 'fixes the sales and the plan of faults, but not their timing')
      .argParser(atLeast(0))
      .default(randomInt(1_000_000), 'a random one'),
  )
  .option('--orders <count>', 'sales to ring, and more while a fault has yet to hit', atLeast(20), 20_000)
  .option('--kills <count>', 'times to kill -9 the hub', atLeast(0), 200)
  .option('--faults <count>', 'network faults that must hit traffic', atLeast(0), 1000)
  .option(
    '--cloud-kills <count>',
    'times to kill a node, both, or PostgreSQL (default: a fifth of --kills)',
    atLeast(0),
  )
  .option(
    '--cloud-faults <count>',
    "faults on the hub's line to the cloud (default: a tenth of --faults)",
    atLeast(0),
  )
  .addOption(new Option('--no-cloud', 'leave the hub unlinked').conflicts(['cloudKills', 'cloudFaults']))
  .option('--brisk', 'end every silence with a reset, so that no timeout is waited out')
  .addOption(
    new Option(
      '--without <guard>',
      'run a scratch copy of the build that ignores this, and so must fail',
    ).choices(Object.keys(SABOTAGE)),
  )
  .parse()
  .opts<Settings & { cloud: boolean }>();
const inProportion = { cloudKills: Math.ceil(asked.kills / 5), cloudFaults: Math.ceil(asked.faults / 10) };
const settings = { ...(cloud && inProportion), ...asked };

const seconds = (): string => `${Math.round(process.uptime())} s`;

// However it ends, even by an error in a screen's own code.
process.on('exit', (code) => code !== 0 && console.error(`\n${howToRepeat(settings)}`));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

console.log(`Seed ${settings.seed}`);
if (cloud && !findPostgres())
  console.warn("PostgreSQL's programs are not installed, so the cloud is one node on SQLite.");
const outcome = await runService(settings, (ledger) => {
  const [kills, faults] = [totalOf(ledger, KILL_MOMENTS), totalOf(ledger, FAULT_KINDS)];
  console.log(`${seconds()}: ${ledger.sales.length} sales, ${kills} kills, ${faults} faults`);
});
const failed = Object.values(outcome.problems).flat().length > 0;
console.log(`\n${summaryOf(outcome)}\n`);
console.log(failed ? `Failed in ${seconds()}. The data is in ${outcome.folder}.` : `Passed in ${seconds()}.`);
process.exit(failed ? 1 : 0);
