import { buffer } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import writeXlsxFile from 'write-excel-file/node';
import yazl from 'yazl';
import { fileForm, importFile } from '../support/sheets.ts';
import { startContenders } from './contenders.ts';
import { percentile, slowest, type Figure } from './figures.ts';
import { orderTimer } from './order-latency.ts';
import { megabytesWithChildren } from './processes.ts';

const ROWS = 10_000;
const TURNS = 3;
const MB = 1024 * 1024;

function menuRows(price: number) {
  const rows = Array.from({ length: ROWS }, (_, at) => [
    `Sample dish ${at}`,
    `Sample category ${at % 50}`,
    price + (at % 40) / 4,
  ]);
  return [['Name', 'Category', 'Price'], ...rows];
}

const csvOf = (price: number) => menuRows(price).join('\n');

/** Does some work on a new hub, while orders go to 50 screens one after another. */
async function amidOrders(file: string | Buffer, count: 'created' | 'updated', before?: string) {
  const { hub, owner, order, stop } = await startContenders();
  if (before) await importFile(owner, 'menu', before);
  const sendOrder = await orderTimer(hub.url, owner.cookie, order);
  for (let sent = 0; sent < 100; sent++) await sendOrder();

  const run = { took: 0, waits: [] as number[] };
  const startedAt = performance.now();
  const imported = importFile(owner, 'menu', file).finally(() => (run.took = performance.now() - startedAt));
  while (run.took === 0) run.waits.push(await sendOrder());
  // The first order after it reads the new menu.
  run.waits.push(await sendOrder());
  const outcome = await imported;
  await stop();
  if (outcome[count] !== ROWS) throw new Error(outcome.message);
  return run;
}

async function importFigures(what: string, ...run: Parameters<typeof amidOrders>): Promise<Figure[]> {
  const runs = [];
  for (let turn = 0; turn < TURNS; turn++) runs.push(await amidOrders(...run));
  const waits = runs.flatMap((each) => each.waits);
  return [
    { what, unit: 's', ours: slowest(runs.map(({ took }) => took / 1000)), target: { value: 5 } },
    { what: 'Order latency meanwhile, median', unit: 'ms', ours: { value: percentile(waits, 50) } },
    { what: 'The same, longest', unit: 'ms', ours: slowest(runs.map((each) => Math.max(...each.waits))) },
  ];
}

async function refusalFigures(): Promise<Figure[]> {
  const zip = new yazl.ZipFile();
  zip.addBuffer(Buffer.alloc(1000 * MB), 'xl/workbook.xml', { compressionLevel: 1 });
  zip.end();
  const files = {
    'A file of 21 MB': Buffer.alloc(21 * MB, 'a'),
    'A zip bomb of 1 GB': await buffer(zip.outputStream),
  };
  const figures: Figure[] = [];
  for (const [what, file] of Object.entries(files)) {
    const { hub, owner, stop } = await startContenders();
    const idle = megabytesWithChildren(hub.pid);
    const run = { took: 0, peak: idle };
    const startedAt = performance.now();
    const refused = owner
      .try('POST', '/imports/menu', fileForm(file))
      .finally(() => (run.took = performance.now() - startedAt));
    for (; run.took === 0; await pause(10)) run.peak = Math.max(run.peak, megabytesWithChildren(hub.pid));
    const { status, body } = await refused;
    await stop();
    if (status !== 413) throw new Error(`${what} gave ${status}: ${body.message}`);
    figures.push(
      { what: `${what} refused`, unit: 'ms', ours: { value: run.took }, target: { value: 1000 } },
      {
        what: 'Peak memory meanwhile, side processes included',
        unit: 'MB',
        ours: { value: run.peak },
        floor: { value: idle },
      },
    );
  }
  return figures;
}

export async function imports(): Promise<Figure[]> {
  return [
    ...(await importFigures('10,000 menu rows imported from CSV', csvOf(4), 'created')),
    ...(await importFigures('The same from XLSX', await writeXlsxFile(menuRows(4)).toBuffer(), 'created')),
    ...(await importFigures('The same CSV again, with every price changed', csvOf(5), 'updated', csvOf(4))),
    ...(await refusalFigures()),
  ];
}
