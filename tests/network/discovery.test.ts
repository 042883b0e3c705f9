import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test, type TestContext } from 'vitest';
import { VERSION } from '#core/package-root.ts';
import { hasNamespaces, openLan, type Host } from '../support/namespaces.ts';
import { SERVERY } from '../support/program.ts';
import { newDataFolder, startLanHub, startNeighbour } from './lan-hub.ts';

function premises({ onTestFinished }: TestContext) {
  const folders = [newDataFolder(onTestFinished), newDataFolder(onTestFinished)] as const;
  return { folders, lan: openLan(onTestFinished) };
}

const statusByName = async (phone: Host, address: string, name: string) =>
  (await phone.fetch(`http://${address}:4400/healthz`, { headers: { host: `${name}:4400` } })).status;

// Nearly all of their time is spent waiting on the protocol's own pauses. Five run at once, so the longest is first.
describe.skipIf(!hasNamespaces).concurrent('on a network with no router', { timeout: 120_000 }, () => {
  test('a scan sends nothing and spares added printers, and a printer that moves is followed', async (context) => {
    const { expect } = context;
    const { lan, folders } = premises(context);
    const grillHost = lan.addHost('grill', '10.1.0.50');
    const [hub, grill, office, bar] = await Promise.all([
      startLanHub(lan.addHost('hub', '10.1.0.1'), folders[0]),
      startNeighbour(grillHost, 'printer', '10.1.0.50', 'Sample TM v2.1'),
      startNeighbour(lan.addHost('office', '10.1.0.254'), 'printer'),
      startNeighbour(lan.addHost('bar', '10.1.0.60'), 'printer'),
    ]);
    await hub.signUp('Sample Cafe');
    expect(await hub.call('/printers/nearby')).toEqual({
      network: 'connected',
      ranges: [{ first: '10.1.0.1', last: '10.1.0.254' }],
      printers: [{ name: 'Sample TM v2.1', host: '10.1.0.50', port: 9100, addedAs: [] }],
    });
    expect(office.heard()).toEqual([]);

    const { id } = await hub.call('/printers/add', { title: 'Grill', host: '10.1.0.50', role: 'kitchen' });
    await hub.call('/printers/add', { title: 'Bar', host: '10.1.0.60', role: 'receipt' });
    const [found, foundToo] = await Promise.all([
      hub.call('/printers/scan', {}),
      hub.call('/printers/scan', {}),
    ]);
    expect(found).toEqual([
      { name: null, host: '10.1.0.254', port: 9100, addedAs: [] },
      { name: null, host: '10.1.0.50', port: 9100, addedAs: ['Grill'] },
      { name: null, host: '10.1.0.60', port: 9100, addedAs: ['Bar'] },
    ]);
    expect(foundToo).toEqual(found);
    await expect.poll(office.heard).toEqual([{ bytes: 0 }]);
    expect(bar.heard()).not.toContainEqual({ bytes: 0 });

    await expect.poll(() => readFileSync(join(folders[0], 'discovery.json'), 'utf8')).toContain(id);
    await grill.stop();
    grillHost.setAddress('10.1.0.77');
    const moved = await startNeighbour(grillHost, 'printer', '10.1.0.77', 'Sample TM v2.1');
    await hub.call(`/printers/${id}/test`, {});
    await expect.poll(() => moved.heard().some(({ bytes }) => bytes > 100), { timeout: 40_000 }).toBe(true);
    expect(await hub.call('/printers')).toMatchObject([{ host: '10.1.0.77' }, { host: '10.1.0.60' }]);
  });

  test('a screen hears of a hub plugged in late, of its new name and address, and of its stopping', async (context) => {
    const { expect } = context;
    const { lan, folders } = premises(context);
    const [computer, tv] = [lan.addHost('hub', null), lan.addHost('tv', '192.168.7.30')];
    const screen = await startNeighbour(tv, 'screen', '192.168.7.30');
    const hub = await startLanHub(computer, folders[0]);
    const { id, httpsPort, ...unplugged } = await hub.call('/hub');
    expect(unplugged).toMatchObject({ localName: null, addresses: [], isLoopbackOnly: false });

    computer.setAddress('192.168.7.2');
    await expect.poll(screen.heard).toContainEqual({
      event: 'up',
      host: 'servery.local',
      port: 4400,
      addresses: ['192.168.7.2'],
      txt: { id, name: 'Servery', version: VERSION, https: String(httpsPort) },
    });
    await expect.poll(hub.names).toEqual(['servery.local']);

    // Three bytes a letter, and a TXT string holds 255.
    await hub.signUp('食'.repeat(100));
    await expect.poll(() => screen.heard().findLast(({ txt }) => txt).txt.name).toBe('食'.repeat(83));

    computer.setAddress('192.168.7.9');
    const moved = { name: 'servery.local', data: '192.168.7.9', flush: true, ttl: 120 };
    await expect.poll(screen.heard).toContainEqual(moved);
    const phone = await startNeighbour(tv, 'android', '192.168.7.30', 'Servery.local');
    await expect.poll(phone.heard).toContainEqual({ id: 77, addresses: ['192.168.7.9'] });
    const laptop = await startNeighbour(tv, 'laptop', '192.168.7.30', 'servery.local');
    const noIpv6 = { type: 'NSEC', data: { nextDomain: 'servery.local', rrtypes: ['A'] } };
    await expect.poll(laptop.heard).toContainEqual(noIpv6);

    expect(await hub.stop()).toBe(0);
    await expect.poll(screen.heard).toContainEqual(expect.objectContaining({ event: 'down' }));
    expect(hub.names()).toEqual(['servery.local']);
  });

  test('two hubs that start together take a name each, and the second keeps its own when alone', async (context) => {
    const { expect } = context;
    const { lan, folders } = premises(context);
    const computers = [lan.addHost('a', '10.1.0.1'), lan.addHost('b', '10.1.0.2')] as const;
    const tablet = lan.addHost('tablet', '10.1.0.3');
    const hubs = await Promise.all([
      startLanHub(computers[0], folders[0]),
      startLanHub(computers[1], folders[1]),
    ]);
    await expect
      .poll(() => hubs.flatMap((hub) => hub.names().slice(-1)).toSorted())
      .toEqual(['servery-2.local', 'servery.local']);
    const second = hubs[0].names().includes('servery-2.local') ? 0 : 1;
    const address = `10.1.0.${second + 1}`;
    await Promise.all(hubs.map((hub) => hub.stop()));

    const again = await startLanHub(computers[second], folders[second]);
    await expect.poll(again.names).toEqual(['servery-2.local']);
    expect(await statusByName(tablet, address, 'servery-2.local')).toBe(200);
    expect(await statusByName(tablet, address, 'servery-3.local')).toBe(403);
    const { httpsPort, authority } = await again.call('/hub');
    const secure = await startNeighbour(
      tablet,
      'tablet',
      address,
      String(httpsPort),
      'servery-2.local',
      authority,
    );
    await expect.poll(secure.heard).toEqual([{ trusted: true }]);
  });

  test('when two networks are joined, the hub that had the name first keeps it', async (context) => {
    const { expect } = context;
    const { lan, folders } = premises(context);
    const elder = await startLanHub(lan.addHost('elder', '10.1.0.1'), folders[0]);
    await expect.poll(elder.names).toEqual(['servery.local']);
    const younger = await startLanHub(lan.addHost('younger', '10.1.0.2', 'annex'), folders[1]);
    await expect.poll(younger.names).toEqual(['servery.local']);

    lan.join('main', 'annex');
    const tv = lan.addHost('tv', '10.1.0.3');
    await startNeighbour(tv, 'laptop', '10.1.0.3', 'servery.local');
    await expect.poll(younger.names).toEqual(['servery.local', 'servery-2.local']);
    const phone = await startNeighbour(tv, 'android', '10.1.0.3', 'servery.local');
    await expect.poll(phone.heard).toContainEqual({ id: 77, addresses: ['10.1.0.1'] });
    expect(elder.names()).toEqual(['servery.local']);
  });

  test('each network hears the address that is good on it, and --host keeps the hub to one', async (context) => {
    const { expect } = context;
    const { lan, folders } = premises(context);
    const computer = lan.addHost('hub', '192.168.7.2');
    lan.plug(computer, 'wlan0', '10.1.0.2', 'wifi');
    lan.plug(computer, 'docker0', '172.17.0.1', 'docker');
    // Another user of the port, as Avahi is.
    const beside = await startNeighbour(computer, 'screen', '192.168.7.2');
    const wired = await startNeighbour(lan.addHost('tv', '192.168.7.30'), 'screen', '192.168.7.30');
    const wireless = await startNeighbour(lan.addHost('pad', '10.1.0.30', 'wifi'), 'screen', '10.1.0.30');
    const story = (screen: typeof wired) => () =>
      screen.heard().flatMap(({ event, addresses }) => (event ? `${event} ${addresses}` : []));

    const hub = await startLanHub(computer, folders[0]);
    await expect.poll(story(wired)).toEqual(['up 192.168.7.2']);
    await expect.poll(story(wireless)).toEqual(['up 10.1.0.2']);
    await expect.poll(story(beside)).toHaveLength(1);
    expect(await hub.call('/hub')).toMatchObject({
      localName: 'servery.local',
      addresses: ['192.168.7.2', '10.1.0.2'],
    });
    await hub.stop();

    await startLanHub(computer, folders[0], '10.1.0.2');
    await expect.poll(story(wireless)).toEqual(['up 10.1.0.2', 'down 10.1.0.2', 'up 10.1.0.2']);
    expect(story(wired)()).toEqual(['up 192.168.7.2', 'down 192.168.7.2']);
  });

  test('a hub that cannot have the mDNS port serves all the same, and takes its name once it can', async (context) => {
    const { expect } = context;
    const { lan, folders } = premises(context);
    const computer = lan.addHost('hub', '10.1.0.1');
    const hoarder = await startNeighbour(computer, 'hoarder');
    const hub = await startLanHub(computer, folders[0]);
    await expect.poll(hub.output).toContain('Screens cannot find the hub by name');
    expect(await statusByName(lan.addHost('phone', '10.1.0.2'), '10.1.0.1', '10.1.0.1')).toBe(200);

    await hoarder.stop();
    await expect.poll(hub.names).toEqual(['servery.local']);
    expect(hub.output().match(/cannot find the hub/g)).toHaveLength(1);
  });

  test('a hub on loopback does not even load the mDNS library', async (context) => {
    const { expect } = context;
    const { lan, folders } = premises(context);
    const listLibraries = `--import=${new URL('list-libraries.mjs', import.meta.url).href}`;
    const command = [listLibraries, SERVERY, 'hub', '--data', folders[0], '--host', '127.0.0.1'];
    const hub = await lan.addHost('hub', '10.1.0.1').start(command);
    await hub.stop();
    expect(hub.output()).toContain('better-sqlite3');
    expect(hub.output()).not.toMatch(/bonjour|multicast/);
  });
});
