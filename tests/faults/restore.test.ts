import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { backUpNow, openShop, scribbleOn, sell, servery, start, valueIn } from '../support/backups.ts';
import { scratchFolder } from '../support/engine.ts';
import { signIn } from '../support/owner.ts';

const RELEASED = gunzipSync(readFileSync(join(import.meta.dirname, '../released/format-1.db.gz')));

function fileOf(bytes: Buffer | string, name = 'backup.db') {
  const file = join(scratchFolder(), name);
  writeFileSync(file, bytes);
  return file;
}

const asideIn = (data: string) =>
  join(data, readdirSync(data).find((name) => name.startsWith('replaced-')) ?? '');

test('a restore names the lost sales, and repeats no invoice number, token or till letter', async () => {
  const { data, hub, owner, soup } = await openShop();
  const leaver = await owner.addStaff(['POS']);
  const lostPhone = await signIn(hub.url);
  const lostCookie = lostPhone.cookie;
  const backup = join(scratchFolder(), 'monday.db');
  expect(await servery('backup', '--data', data, '--to', backup)).toMatchObject({ status: 0 });
  expect(statSync(backup).mode & 0o777).toBe(0o600);

  await sell(owner, soup);
  await sell(owner, soup);
  const till = await owner.post('/tills/register');
  await owner.delete(`/users/delete/${leaver.credentials.username}`);
  await lostPhone.post('/auth/signout');
  const before = await (await owner.listen()).next('snapshot');
  const restore = ['restore', '--data', data, '--from', backup];
  expect((await servery(...restore, '--force')).stderr).toContain('The hub is running');
  await hub.stop('SIGKILL');
  expect(await servery(...restore)).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });

  expect((await servery(...restore, '--force')).stdout).toContain(
    'are missing: 2 orders, invoices A-000002 to A-000003.',
  );
  expect(valueIn(join(asideIn(data), 'servery.db'), 'select count(*) from invoices')).toBe(3);

  await start(data, new URL(hub.url).port);
  const { lastRestore } = await owner.get('/backups');
  expect(lastRestore).toMatchObject({ file: 'monday.db', missingSales: { orders: 2 }, signedOut: false });
  expect(await sell(owner, soup)).toEqual({ tokenNo: 4, invoiceNo: `${lastRestore.invoiceSeries}-000001` });
  expect(await owner.get(`/invoices/search?q=${lastRestore.invoiceSeries}-1`)).toHaveLength(1);
  expect((await owner.get('/reports?type=today')).ordersCount).toBe(2);
  expect(await owner.post('/tills/register', { id: till.id })).toEqual(till);
  for (const query of [`?cursor=${before.seq}&logId=${before.logId}`, `?cursor=${before.seq}`])
    expect((await (await owner.listen(query)).next('snapshot')).logId).not.toBe(before.logId);
  expect((await lostPhone.try('GET', '/pos/init', undefined, { cookie: lostCookie })).status).toBe(401);
  await expect(signIn(hub.url, leaver.credentials)).rejects.toThrow('401');
});

test("the first release's database restores onto blank machines, each in a series of its own, and prints nothing", async () => {
  const backup = fileOf(RELEASED);
  const [one, other] = [scratchFolder(), join(scratchFolder(), 'new')];
  const series = new Set();
  for (const data of [one, other, one]) {
    const { stdout } = await servery('restore', '--data', data, '--from', backup, '--force');
    expect(stdout).toMatch(/Sales and changes from .+ to .+ are missing\./);
    series.add(/new series, ([A-Z]+),/.exec(stdout)?.[1]);
  }
  expect([...series]).toEqual(Array(3).fill(expect.stringMatching(/^[B-Z]{7}$/)));
  expect(readFileSync(backup).equals(RELEASED)).toBe(true);
  expect(valueIn(join(other, 'servery.db'), 'select count(*) from sessions')).toBe(0);
  const owner = await signIn((await start(other)).url);
  expect(await owner.get('/printers')).toMatchObject([{ title: 'Grill', queued: 0 }]);
});

test('a file that is no good backup is refused by name, and the data stays as it was', async () => {
  const data = scratchFolder();
  writeFileSync(join(data, 'servery.db'), RELEASED);
  const changed = (file: string, sql: string) => (new Sqlite(file).exec(sql).close(), file);
  const scribbled = fileOf(RELEASED);
  scribbleOn(scribbled, 'orders_by_token');
  const files = {
    'is empty': fileOf(''),
    'is not a Servery database': fileOf('Dear diary,\n'),
    'is not a Servery database.': changed(fileOf(''), 'create table songs (title)'),
    'is cut short': fileOf(RELEASED.subarray(0, RELEASED.length - 100)),
    'is damaged': scribbled,
    'is from a newer release': changed(fileOf(RELEASED), 'insert into migrations values (999, 0)'),
    'does not exist': join(data, 'nothing.db'),
    'is not a file': scratchFolder(),
  };
  for (const [cause, file] of Object.entries(files)) {
    const refusal = await servery('restore', '--data', data, '--from', file, '--force');
    expect(refusal).toMatchObject({ status: 1, stderr: expect.stringContaining(`${file} ${cause}`) });
  }
  expect(readdirSync(data).sort()).toEqual(['hub.lock', 'servery.db']);
  expect(readFileSync(join(data, 'servery.db')).equals(RELEASED)).toBe(true);
});

test('a backup writes over an earlier backup, and over nothing else', async () => {
  const data = scratchFolder();
  writeFileSync(join(data, 'servery.db'), RELEASED);
  const backUpTo = (to: string, from = data) => servery('backup', '--data', from, '--to', to);
  const nightly = join(scratchFolder(), 'nightly.db');
  expect([(await backUpTo(nightly)).status, (await backUpTo(nightly)).status]).toEqual([0, 0]);

  expect((await backUpTo(fileOf('Accounts'))).stderr).toContain('not a Servery backup is already there');
  expect((await backUpTo(join(data, 'servery.db-wal'))).stderr).toContain("the hub's own files");
  expect((await backUpTo(join(data, 'usb', 'a.db'))).stderr).toContain('the folder is not there');
  expect((await backUpTo(nightly, join(data, 'typo'))).stderr).toContain('there is no restaurant in');
});

test('a restore killed between moving the -wal and moving the database is finished by the next start', async () => {
  const { data, hub } = await openShop();
  await hub.stop('SIGKILL');
  const elsewhere = scratchFolder();
  await servery('restore', '--data', elsewhere, '--from', fileOf(RELEASED));
  const aside = join(data, 'replaced-2026-01-01T120000Z-abcd');
  copyFileSync(join(elsewhere, 'servery.db'), `${aside}.ready`);
  mkdirSync(aside);
  renameSync(join(data, 'servery.db-wal'), join(aside, 'servery.db-wal'));

  const owner = await signIn((await start(data)).url);
  expect(await owner.get('/printers')).toMatchObject([{ title: 'Grill' }]);
  expect(valueIn(join(aside, 'servery.db'), 'select count(*) from invoices')).toBe(1);
});

test('the copy from before an upgrade is listed, and takes a new series even when put in place by hand', async () => {
  const data = scratchFolder();
  writeFileSync(join(data, 'servery.db'), RELEASED);
  const hub = await start(data);
  const { backups } = await (await signIn(hub.url)).get('/backups');
  expect(backups).toMatchObject([{ name: 'servery.db.before-migration-2', kind: 'before-migration' }]);

  const byHand = scratchFolder();
  copyFileSync(join(data, backups[0].name), join(byHand, 'servery.db'));
  const { lastRestore } = await (await signIn((await start(byHand)).url)).get('/backups');
  expect(lastRestore.invoiceSeries).toMatch(/^B[A-Z]{6}$/);
});

test('a damaged database stops the start, stays as it is, and the command that is offered mends it', async () => {
  const { data, hub, owner, soup } = await openShop();
  await backUpNow(owner);
  await sell(owner, soup);
  await backUpNow(owner);
  const [newest, older] = (await owner.get('/backups')).backups.map(({ name }: { name: string }) =>
    join(data, 'backups', name),
  );
  await hub.stop();
  scribbleOn(newest, 'orders');
  const file = join(data, 'servery.db');
  const whole = readFileSync(file);
  const scribbled = fileOf(whole);
  scribbleOn(scribbled, 'orders');
  const command = `servery restore --data ${data} --from ${older} --force`;

  for (const [finding, bytes] of Object.entries({
    'is missing': null,
    'is empty': Buffer.alloc(0),
    'is not a Servery database': Buffer.from('Dear diary,\n'),
    'is damaged': readFileSync(scribbled),
    'is cut short': whole.subarray(0, whole.length / 2),
  })) {
    if (bytes) writeFileSync(file, bytes);
    else renameSync(file, join(scratchFolder(), 'gone.db'));
    const refusal = String(await start(data).catch((error: unknown) => error));
    expect(refusal).toContain(`Exited with 1: The hub has not started: ${file} ${finding}`);
    expect(refusal).toContain(command);
    expect(bytes ? readFileSync(file).equals(bytes) : !existsSync(file)).toBe(true);
  }

  expect((await servery(...command.split(' ').slice(1))).status).toBe(0);
  const mended = await signIn((await start(data)).url);
  expect((await sell(mended, soup)).invoiceNo).toMatch(/^B[A-Z]{6}-000001$/);
});
