import { existsSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import files from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buildHub } from '#lan/build-hub.ts';
import { openDataFolder } from '#lan/data-folder.ts';
import { backUpNow, openShop, scribbleOn, sell, servery, start, valueIn } from '../support/backups.ts';
import { scratchFolder } from '../support/engine.ts';
import { signIn, signUp } from '../support/owner.ts';
import { SETUP_CODE } from '../support/restaurant.ts';

/** A hub in this process, so that a test can do the rounds that its timers would. */
async function keep(data: string, secondFolder?: string) {
  const { database, close } = await openDataFolder(data);
  const backups = { dataFolder: data, secondFolder };
  const { app, keeper } = await buildHub({
    database,
    backups,
    allowHosts: [],
    setupCode: SETUP_CODE,
    logger: false,
  });
  if (!keeper) throw new Error('The hub keeps no backups');
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= app.close().then(close));
  onTestFinished(stop);
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  return { keeper, url, stop, anHourLater: () => keeper.doRound(performance.now() + 3_600_000) };
}

async function openCafe() {
  const data = scratchFolder();
  const hub = await keep(data);
  const owner = await signUp(hub.url);
  const { id: soup } = await owner.addItem({ title: 'Soup', price: 5 });
  const names = async (): Promise<string[]> =>
    (await owner.get('/backups')).backups.map(({ name }: { name: string }) => name);
  return { ...hub, data, owner, soup, names };
}

test('a backup is made when one is due and something has changed, and only its own kind are rotated out', async () => {
  const { data, keeper, anHourLater, owner, soup, names } = await openCafe();
  await keeper.doRound();
  await anHourLater();
  const [first] = await names();
  expect(await owner.get('/backups')).toMatchObject({ upToDate: true, backups: [{ kind: 'automatic' }] });
  await sell(owner, soup);
  await keeper.doRound();
  expect(await names()).toEqual([first]);

  const folder = join(data, 'backups');
  const others = ['accounts.db', 'servery-2020-01-01T120000Z-automatic-1-00000000.db'];
  for (const name of [...others, `${first}.partial`])
    writeFileSync(join(folder, name), 'Not a backup of this restaurant');
  for (let round = 0; round < 6; round++) await sell(owner, soup).then(anHourLater);
  const kept = await names();
  // Five if midnight passed meanwhile.
  expect(kept.length).toBeOneOf([4, 5]);
  expect(readdirSync(folder).sort()).toEqual([...others, ...kept].sort());
  expect(valueIn(join(folder, kept[0] ?? ''), 'select count(*) from invoices')).toBe(7);
  expect([folder, join(folder, kept[0] ?? '')].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0]);
});

test('a stick that is pulled out is reported, is not made anew, and catches up when it is back', async () => {
  const { data, keeper, anHourLater, stop, owner, soup } = await openCafe();
  const stick = scratchFolder();
  const refusals = { usb: 'whole path', [join(stick, 'typo')]: 'no such folder', [data]: 'own data folder' };
  for (const [path, cause] of Object.entries(refusals))
    await expect(owner.post('/backups/second-folder', { path })).rejects.toThrow(cause);
  await owner.post('/backups/second-folder', { path: stick });
  await keeper.doRound();
  const shelf = join(stick, 'servery-backups');
  expect(readdirSync(shelf)).toHaveLength(1);

  const inPocket = join(scratchFolder(), 'stick');
  renameSync(shelf, inPocket);
  await sell(owner, soup).then(anHourLater);
  expect(await owner.get('/health/troubles')).toMatchObject([
    { kind: 'backups', level: 'warning', message: expect.stringContaining(`${stick}, is not there`) },
  ]);
  await stop();
  const restarted = await keep(data, stick);
  await restarted.keeper.doRound();
  expect(existsSync(shelf)).toBe(false);

  renameSync(inPocket, shelf);
  await restarted.keeper.doRound();
  const again = await signIn(restarted.url);
  const { lastGood, secondFolder } = await again.get('/backups');
  expect(secondFolder).toMatchObject({ state: 'ok', lastCopyAt: lastGood.takenAt });
  expect(readdirSync(shelf)).toHaveLength(2);
  expect(await again.get('/health/troubles')).toEqual([]);
});

test('a mistyped --backup-folder is refused by name', async () => {
  const typo = join(scratchFolder(), 'usb');
  const flags = ['--data', scratchFolder(), '--host', '127.0.0.1', '--port', '0', '--backup-folder', typo];
  expect(await servery('hub', ...flags)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`cannot go to ${typo}`),
  });
});

test('short of room the oldest backup gives way, but never the last, and the hub keeps what it needs', async () => {
  const { data, anHourLater, owner, soup, names } = await openCafe();
  for (let round = 0; round < 2; round++) await sell(owner, soup).then(anHourLater);
  const before = await names();
  const disk = await files.statfs(data);
  // Not vi.mock: this worker may have imported the hub already.
  const statfs = vi.spyOn(files, 'statfs');
  syncBuiltinESMExports();
  onTestFinished(() => {
    statfs.mockRestore();
    syncBuiltinESMExports();
  });
  const freeOnce = (bytes: number) =>
    statfs.mockResolvedValueOnce(Object.assign(disk, { bsize: 1, bavail: bytes }));

  freeOnce(400e6);
  await expect(owner.post('/backups/now')).rejects.toThrow(
    /409: The backup failed: the disk needs \d+ MB more/,
  );
  expect(await names()).toEqual(before);
  expect(await owner.get('/health/troubles')).toMatchObject([{ kind: 'backups' }]);

  await sell(owner, soup);
  const bytes = statSync(join(data, 'servery.db')).size + statSync(join(data, 'servery.db-wal')).size;
  freeOnce(500e6 + bytes * 2 - 1);
  await anHourLater();
  expect(await names()).toEqual([expect.stringContaining('automatic-3-'), before[0]]);
  expect(await owner.get('/health/troubles')).toEqual([]);
});

test('damage deep in the file is found after the start; selling goes on and every backup stays', async () => {
  const { data, stop, anHourLater, soup, names } = await openCafe();
  await anHourLater();
  const before = await names();
  await stop();
  scribbleOn(join(data, 'servery.db'), 'reservations_by_code');

  for (const find of ['checkDatabase', 'backUpNow'] as const) {
    const hub = await keep(data);
    const owner = await signIn(hub.url);
    await hub.keeper[find]();
    expect(await owner.get('/health/troubles')).toMatchObject([{ kind: 'database', level: 'urgent' }]);
    await sell(owner, soup).then(hub.anHourLater);
    await expect(owner.post('/backups/now')).rejects.toThrow('409: The data is damaged');
    expect(readdirSync(join(data, 'backups'))).toEqual(before);
    await hub.stop();
  }
});

test('damage that a request runs into is urgent at once', async () => {
  const { data, hub } = await openShop();
  await hub.stop();
  scribbleOn(join(data, 'servery.db'), 'customers_by_phone');
  const owner = await signIn((await start(data)).url);
  await expect(owner.post('/customers/add', { phone: '5550100200', name: 'Sample Guest' })).rejects.toThrow(
    'gave 5',
  );
  expect(await owner.get('/health/troubles')).toMatchObject([{ kind: 'database', level: 'urgent' }]);
});

test('a backup taken in a rush is whole, and the admin can download it', async () => {
  const { hub, owner, soup } = await openShop();
  let isRush = true;
  const rush = (async () => {
    while (isRush) await sell(owner, soup);
  })();
  await backUpNow(owner);
  isRush = false;
  await rush;

  const download = (name: string) =>
    fetch(`${hub.url}/api/v1/backups/download/${name}`, { headers: { cookie: owner.cookie } });
  expect((await download('..%2Fservery.db')).status).toBe(404);
  const file = join(scratchFolder(), 'download.db');
  const reply = await download((await owner.get('/backups')).lastGood.name);
  writeFileSync(file, Buffer.from(await reply.arrayBuffer()));
  expect(
    valueIn(file, 'select count(*) > 0 and count(*) = (select count(*) from payments) from invoices'),
  ).toBe(1);
  expect((await servery('restore', '--data', scratchFolder(), '--from', file)).status).toBe(0);
});
