import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MIGRATIONS } from '#core/db/migrate.ts';
import { signUp, type Owner } from '../support/owner.ts';
import { canInstall, freePort, ScratchMachine, type Ran } from './scratch-machine.ts';

function ended({ status, output }: Ran, expected: number | null = 0) {
  expect(status, output).toBe(expected);
  return output;
}

// One machine, from its first day to its last: each test goes on from the one before.
describe.runIf(canInstall())('an installed hub', () => {
  let machine: ScratchMachine;
  let first: string;
  let broken: string;
  let url: string;
  let options: string[];
  let owner: Owner;
  let tea: string;
  const sold: string[] = [];

  const sell = async () => void sold.push((await owner.send([tea])).orderId);
  const hubPid = () => machine.systemctl('show', 'servery-hub');
  const flags = () => readFileSync(machine.path('etc/servery/hub.conf'), 'utf8');

  async function expectServing(version: string) {
    expect(machine.version()).toBe(version);
    expect((await owner.get('/hub')).version).toBe(version);
    expect((await owner.openOrders()).map(({ id }) => String(id)).toSorted()).toEqual(sold.toSorted());
    expect(readdirSync(machine.path('opt/servery'))).not.toContain('fallback');
  }

  beforeAll(async () => {
    machine = new ScratchMachine();
    first = machine.checkout('1.0.0');
    broken = machine.checkout('1.9.0', { newFormat: true, broken: true });
    const port = await freePort();
    url = `http://127.0.0.1:${port}`;
    options = ['--hub', '--hub-flags', `--host 127.0.0.1 --port ${port} --https-port 0`];
  });
  afterAll(() => machine.remove());

  test('the installer ends with the address and the set-up code, and the owner can ask for them again', async () => {
    const output = ended(await machine.install(first, ...options));
    const code = /Set-up code: +(\d{4}-\d{4})/.exec(
      readFileSync(`${machine.root}.run/servery-hub.log`, 'utf8'),
    );
    const directions = `  ${url}\n  Set-up code: ${code?.[1]}\n`;
    expect(output).toContain(directions);
    expect(ended(await machine.servery(['status']))).toContain(directions);
    expect(Number(readFileSync(machine.path('opt/servery/current/format'), 'utf8'))).toBe(MIGRATIONS.length);
  });

  test("it sells from the unit's own command line, as a user who alone can read the data", async () => {
    owner = await signUp(url);
    tea = (await owner.addItem({ title: 'Tea', price: 2 })).id;
    await sell();
    await expectServing('1.0.0');
    expect((await fetch(`${url}/kitchen/`)).status).toBe(200);
    const data = statSync(machine.path('var/lib/servery'));
    expect(data.mode & 0o777).toBe(0o700);
    expect(data.uid).not.toBe(0);
    expect(statSync(machine.path('var/lib/servery/servery.db')).uid).toBe(data.uid);
    expect(statSync(machine.path('opt/servery/current/dist/hub/servery.js')).uid).toBe(0);
  });

  test('installing again changes no file, and does not interrupt service', async () => {
    const before = { files: machine.listing(), pid: hubPid() };
    expect(ended(await machine.install(first, ...options))).not.toContain('Set-up code');
    expect({ files: machine.listing(), pid: hubPid() }).toEqual(before);
  });

  test("an upgrade keeps the orders and the owner's flags, and so does rolling back", async () => {
    writeFileSync(machine.path('etc/servery/hub.conf'), `# Mine\n${flags()}`);
    const mine = flags();
    expect(ended(await machine.install(machine.checkout('1.1.0')))).toMatch(/Backed up to .* and checked/);
    await sell();
    await expectServing('1.1.0');
    expect(ended(await machine.servery(['roll-back']))).toContain('The data is kept as it was.');
    await expectServing('1.0.0');
    expect(flags()).toBe(mine);
    expect(ended(await machine.servery(['roll-back']), 1)).toContain('no earlier release');
  });

  test('a release that migrates the data and then fails is undone, with every order kept', async () => {
    await sell();
    const output = ended(await machine.install(broken), 1);
    expect(output).toContain('Sample fault');
    expect(output).toContain('No sale is missing.');
    await expectServing('1.0.0');
  });

  test('an upgrade that a power cut ends before the switch is undone at the next boot', async () => {
    machine.cutPowerAfter('stop');
    ended(await machine.install(broken), null);
    expect(hubPid()).toBe('0');
    expect(ended(await machine.servery(['recover']))).toContain('The change is undone');
    await expectServing('1.0.0');
  });

  test('one that it ends after the switch is finished by running the installer again', async () => {
    const newer = machine.checkout('2.0.0', { newFormat: true });
    machine.cutPowerAfter('restart');
    ended(await machine.install(newer), null);
    expect(ended(await machine.install(newer))).toContain('The change is kept');
    await expectServing('2.0.0');
    expect(machine.version('previous')).toBe('1.0.0');
    expect(readdirSync(machine.path('opt/servery/releases'))).toHaveLength(2);
  });

  test('an older checkout is not put in charge of newer data', async () => {
    const pid = hubPid();
    expect(ended(await machine.install(first), 1)).toContain('sudo servery roll-back');
    expect(hubPid()).toBe(pid);
    await expectServing('2.0.0');
  });

  test('rolling back past a change of format loses only the sales that the owner was shown', async () => {
    await sell();
    await owner.pay(sold.slice(-1));
    const refused = ended(await machine.servery(['roll-back'], () => 'no\n'), 1);
    expect(refused).toMatch(/would be lost: 1 order and 1 payment, taken from .*Nothing was changed/s);

    const overtaken = await machine.servery(['roll-back'], () => sell().then(() => 'yes\n'));
    expect(ended(overtaken, 1)).toContain('More was sold while the question was open.');
    await expectServing('2.0.0');

    const agreed = ended(await machine.servery(['roll-back'], () => 'yes\n'));
    expect(agreed).toMatch(/would be lost: 2 orders and 1 payment.*new series/s);
    sold.splice(-2);
    await expectServing('1.0.0');
  });

  test('the servery command backs up to and restores from a private folder, and the hub comes back', async () => {
    mkdirSync(join(machine.folder, 'home'), { mode: 0o700 });
    ended(await machine.servery(['backup', '--to', 'home/mine.db']));
    await owner.send([tea]);
    expect(ended(await machine.servery(['restore', '--from', 'home/mine.db', '--force']))).toContain(
      '1 order',
    );
    await expectServing('1.0.0');
  });

  test('uninstalling keeps the data and says where, and installing again takes it up', async () => {
    expect(ended(await machine.servery(['uninstall']))).toContain(machine.path('var/lib/servery'));
    await expect(fetch(`${url}/healthz`)).rejects.toThrow('fetch failed');
    expect(existsSync(machine.path('opt/servery'))).toBe(false);
    expect(machine.listing().filter((file) => /\.service|bin\/servery/.test(file))).toEqual([]);
    ended(await machine.install(first, '--hub'));
    await expectServing('1.0.0');
  });

  test('a screen is added beside the hub, with its role, and the hub serves on', async () => {
    const pid = hubPid();
    const port = await freePort();
    const screen = ['--kiosk', 'board', '--kiosk-flags', `--hub ${url} --port ${port} --no-browser`];
    expect(ended(await machine.install(first, ...screen))).toContain('screen is running, as: board.');
    await expect.poll(async () => (await fetch(`http://localhost:${port}/`)).url).toContain('/board/');
    expect(statSync(machine.path('var/lib/servery-kiosk')).uid).not.toBe(
      statSync(machine.path('var/lib/servery')).uid,
    );
    expect(hubPid()).toBe(pid);
  });
});
