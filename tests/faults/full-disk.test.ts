import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { Client } from '../support/client.ts';
import { scratchFolder } from '../support/engine.ts';
import { orderOf, signUp, type Owner } from '../support/owner.ts';
import { SERVERY } from '../support/program.ts';
import { openCafe } from '../support/restaurant.ts';

const FULL = [{ kind: 'disk', level: 'urgent', message: expect.stringContaining('disk is full') }];

const saleOf = (item: string) => orderOf([item], { netTotal: 3, taxTotal: 0, total: 3 });

/** Resolves to how many were taken before the refusal. */
async function sellUntilRefused(owner: Owner, item: string) {
  for (let sold = 0; ; sold++) {
    const { status, body } = await owner.try('POST', '/pos/create-order-and-invoice', saleOf(item));
    if (status === 200) continue;
    expect([status, body.message]).toEqual([507, expect.stringContaining("The hub's disk is full")]);
    return sold;
  }
}

async function expectReadsToWork(owner: Owner, sold: number) {
  await owner.post('/auth/refresh-token');
  expect(await owner.openOrders()).toHaveLength(sold);
  expect((await owner.get('/reports?type=last_7days')).ordersCount).toBe(sold);
  expect((await (await owner.listen('?view=kitchen')).next('snapshot')).orders).toHaveLength(sold);
  expect(await owner.get('/health/troubles')).toMatchObject(FULL);
}

test('a database that cannot grow refuses the order by name, uses no token, and recovers by itself', async () => {
  const { hub, owner, fries } = await openCafe();
  const limitTo = (pages: number) => sql.raw(`pragma max_page_count = ${pages}`).execute(hub.engine.kysely);
  const till = await owner.listen('?view=orders');
  await limitTo(1);

  const sold = await sellUntilRefused(owner, fries);
  expect((await till.next('changed')).topics).toEqual(['troubles']);
  await hub.chores.runAll();
  await expectReadsToWork(owner, sold);

  await limitTo(1_000_000);
  await expect.poll(() => owner.get('/health/troubles')).toEqual([]);
  expect((await owner.post('/pos/create-order-and-invoice', saleOf(fries))).tokenNo).toBe(sold + 1);
});

const OWN_MOUNTS = ['--user', '--map-root-user', '--mount'];
const mayMount = spawnSync('unshare', [...OWN_MOUNTS, 'mount', '-t', 'tmpfs', 'tmpfs', '/mnt']).status === 0;

/** A small filesystem that only the commands given to it can see. */
async function smallDisk() {
  const folder = scratchFolder();
  const script = 'mount -t tmpfs -o size=16m tmpfs "$0" && echo mounted && read line';
  const holder = spawn('unshare', [...OWN_MOUNTS, 'sh', '-c', script, folder]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  const inside = (command: string, ...more: string[]) => [
    `--target=${holder.pid}`,
    '--user',
    '--mount',
    '--preserve-credentials',
    'sh',
    '-c',
    `cd "$0" && ${command}`,
    folder,
    ...more,
  ];
  return {
    run: (command: string) => execFileSync('nsenter', inside(command), { encoding: 'utf8' }),
    start: (command: string, ...more: string[]) => spawn('nsenter', inside(command, ...more)),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

test('on a really full disk, which holds its log too, the hub keeps showing, restarts and recovers', async ({
  skip,
}) => {
  skip(!mayMount, 'this system does not let a test mount a filesystem of its own');
  const disk = await smallDisk();
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  async function startHub() {
    const command = `exec "$1" "$2" hub --data data --host 127.0.0.1 --port ${port} >>hub.log 2>&1`;
    const child = disk.start(command, process.execPath, SERVERY);
    const exited = once(child, 'close');
    onTestFinished(() => void child.kill('SIGKILL'));
    await expect.poll(() => new Client(url).try('GET', '/health/troubles').catch(() => null)).not.toBeNull();
    return async (signal: NodeJS.Signals) => child.kill(signal) && (await exited)[0];
  }
  const fill = () => disk.run('cat /dev/zero >>filler 2>/dev/null; true');

  let stop = await startHub();
  const owner = await signUp(url, { timeZone: 'UTC' });
  const troubles = () => owner.get('/health/troubles');
  // Half a day from now, so that the test cannot run into a new day's tokens.
  await owner.post('/settings/store-setting', {
    dayStartsAt: new Date(Date.now() + 12 * 3_600_000).toISOString().slice(11, 16),
  });
  const { id } = await owner.addItem({ title: 'Pie', price: 3 });
  await owner.post('/pos/create-order-and-invoice', saleOf(id));
  expect(await troubles()).toMatchObject([
    { level: 'urgent', message: expect.stringContaining('almost full') },
  ]);

  let sold = 1;
  for (const signal of ['SIGKILL', 'SIGTERM'] as const) {
    // To the end of its last block, so that not one more line fits.
    disk.run('truncate -s %65536 hub.log');
    fill();
    sold += await sellUntilRefused(owner, id);
    await expectReadsToWork(owner, sold);
    expect(await stop(signal)).toBe(signal === 'SIGTERM' ? 0 : null);
    fill();
    stop = await startHub();
    await expectReadsToWork(owner, sold);
  }

  disk.run('mount -o remount,size=500m "$0"');
  await expect
    .poll(troubles)
    .toMatchObject([{ level: 'warning', message: expect.stringContaining('getting full') }]);
  expect((await owner.post('/pos/create-order-and-invoice', saleOf(id))).tokenNo).toBe(sold + 1);
  disk.run('mount -o remount,size=2g "$0"');
  await expect.poll(troubles).toEqual([]);
  const log = disk.run('tr -d "\\000" <hub.log');
  expect(log).toContain('getting full');
  expect(log.split('\n').length).toBeLessThan(30);

  // Stopped cleanly with room, the database has no working files left to reuse.
  await stop('SIGTERM');
  disk.run('mount -o remount,size=20m "$0"');
  fill();
  await startHub();
  await expectReadsToWork(owner, sold + 1);
});
