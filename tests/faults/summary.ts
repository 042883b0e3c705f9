import { groupBy } from '#shared/group-by.ts';
import { takings } from './checks/money.ts';
import { REPEAT_MARK } from './checks/tickets.ts';
import type { Ledger, Sale } from './ledger.ts';
import { dollars } from './menu.ts';
import { CLOUD_KILLS, FAULT_KINDS, hasCloud, KILL_MOMENTS, onTheLink, type Settings } from './plan.ts';
import type { Outcome } from './service.ts';

const PROBLEMS_SHOWN = 5;

export function totalOf({ counts }: Ledger, names: readonly string[]): number {
  return names.reduce((total, name) => total + (counts.get(name) ?? 0), 0);
}

export function howToRepeat(settings: Settings): string {
  const { seed, orders, kills, faults, cloudKills = 0, cloudFaults = 0, brisk, without } = settings;
  const cloud = hasCloud(settings)
    ? `--cloud-kills ${cloudKills} --cloud-faults ${cloudFaults}`
    : '--no-cloud';
  const flags = `--seed ${seed} --orders ${orders} --kills ${kills} --faults ${faults} ${cloud}`;
  return [
    `Seed ${seed}. To repeat: npm run faults -- ${flags}${brisk ? ' --brisk' : ''}${without ? ` --without ${without}` : ''}`,
    'The seed fixes the sales and the plan of faults, not their timing: a failure may take several runs to return.',
  ].join('\n');
}

/** What happened, then each check's verdict. */
export function summaryOf({ ledger, books, spikes, inCloud, problems }: Outcome): string {
  const sales = (are: (sale: Sale) => unknown): number => ledger.sales.filter(are).length;
  const each = (names: readonly string[]): string =>
    names.map((name) => `${totalOf(ledger, [name])} ${name}`).join(', ');
  const retries = ['under the key alone', 'under the order id alone'];
  const sheets = spikes.flatMap(({ paper }) => paper);
  const days = new Set(books.orders.map(({ businessDay }) => businessDay)).size;
  const open = books.orders.filter(({ status }) => status === 'open').length;
  const rows: [string, number, string][] = [
    [
      'Sales',
      ledger.sales.length,
      `${sales((sale) => !sale.paysNow)} to pay later, ${sales((sale) => sale.cancelled)} cancelled`,
    ],
    ['Retried', totalOf(ledger, retries), each(retries)],
    [
      'Sold offline',
      sales((sale) => sale.offline),
      `${sales((sale) => sale.offline?.served)} served, ${sales((sale) => sale.offline && sale.sentLive)} first tried live`,
    ],
    ['Price changes', ledger.edition.saved, each(['rung again at a new price'])],
    [
      'Kills',
      totalOf(ledger, KILL_MOMENTS),
      `${each(KILL_MOMENTS)}; ${each(['left a commit half written'])}`,
    ],
    ['Faults that hit', totalOf(ledger, FAULT_KINDS), each(FAULT_KINDS)],
    ['Orders stored', books.orders.length, `${open} left open; business days: ${days}`],
    [
      'Invoices',
      books.invoices.length,
      `${books.creditNotes.length} credit notes, $${dollars(takings(ledger.sales)).toFixed(2)} taken`,
    ],
    [
      'Sheets printed',
      sheets.length,
      `${sheets.filter((sheet) => REPEAT_MARK.test(sheet)).length} marked as repeats`,
    ],
    ['Checkpoints', totalOf(ledger, ['checkpoints']), 'at which every screen was compared'],
  ];
  if (inCloud) {
    const [linkFaults, ends] = [FAULT_KINDS.map(onTheLink), ['in the hub', 'in the cloud']];
    const conflicts = [...groupBy(inCloud.conflicts ?? [], ({ kind }) => kind)];
    rows.push(
      ['Cloud kills', totalOf(ledger, CLOUD_KILLS), each(CLOUD_KILLS)],
      ['Link faults', totalOf(ledger, linkFaults), each(linkFaults).replaceAll('link ', '')],
      ['Shared edits', totalOf(ledger, ends), each(ends)],
      [
        'Conflicts',
        inCloud.conflicts?.length ?? 0,
        conflicts.map(([kind, { length }]) => `${length} ${kind}`).join(', '),
      ],
    );
  }
  return [
    ...rows.map(([what, count, detail]) => `${what.padEnd(16)}${String(count).padStart(6)}  ${detail}`),
    '',
    ...Object.entries(problems).flatMap(([check, found]) => [
      found.length === 0 ? `ok      ${check}` : `FAILED  ${check} (${found.length})`,
      ...found.slice(0, PROBLEMS_SHOWN).map((problem) => `          ${problem}`),
    ]),
  ].join('\n');
}
