import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createServer } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import type { HubKeyRow } from '#core/db/tables.ts';
import { startProxy } from '#tests/faults/proxy.ts';
import type { Client } from '#tests/support/client.ts';
import { OWNER, STORE_NAME } from '#tests/support/owner.ts';
import { PairedClient } from '#tests/support/paired.ts';
import { openRestaurant } from '#tests/support/restaurant.ts';
import { forgetHub, startKiosk, type KioskOptions } from './kiosk.ts';

const QUICK = { roundMs: 50, slowRoundMs: 50, checkEveryMs: 50, hintAfterMs: 0 };
const PAGE = { accept: 'text/html' };

type Restaurant = Awaited<ReturnType<typeof openRestaurant>>;

const keysByName = new Map<string, HubKeyRow[]>();

/** Making certificates would be most of each test's time, so a restaurant's hub keeps its first ones. */
async function open(name = STORE_NAME) {
  const restaurant = await openRestaurant({ biz_name: name });
  const { hub } = restaurant;
  const keys = keysByName.get(name);
  if (keys) {
    await hub.database.hubKeys.keep(keys);
    await hub.restart();
  } else {
    await hub.identity.credentials();
    keysByName.set(name, await hub.database.hubKeys.all());
  }
  return restaurant;
}

const tlsPortOf = ({ hub }: Pick<Restaurant, 'hub'>) => hub.https.listen('127.0.0.1', 0);

/** A kitchen screen, with a wire to its hub that the test can harm or lead elsewhere. */
async function plugIn(restaurant: Pick<Restaurant, 'hub'>, given: Partial<KioskOptions> = {}) {
  const parent = mkdtempSync(join(tmpdir(), 'servery-kiosk-'));
  const folder = join(parent, 'screen');
  const hubPort = await tlsPortOf(restaurant);
  const wire = await startProxy(hubPort);
  const options: KioskOptions = {
    role: 'kitchen',
    folder,
    givenHub: new URL(wire.url.replace('http', 'https')),
    port: 0,
    say: () => undefined,
    ...given,
    pace: { ...QUICK, ...given.pace },
  };
  let kiosk = await startKiosk(options);
  onTestFinished(async () => {
    await Promise.all([kiosk.stop(), wire.close()]);
    rmSync(parent, { recursive: true });
  });

  async function ask(path: string, headers: Record<string, string> = {}, method = 'GET') {
    const asked = request(kiosk.url + path, { method, headers, agent: false }).end();
    const [answer] = (await once(asked, 'response')) as [IncomingMessage];
    return { status: answer.statusCode, headers: answer.headers, body: await text(answer) };
  }
  const status = async () => JSON.parse((await ask('/kiosk/status')).body);
  const until = (wanted: object) => expect.poll(status).toMatchObject(wanted);
  await until({ state: 'found' });

  return {
    folder,
    wire,
    hubPort,
    ask,
    until,
    url: () => kiosk.url,
    as: (role: string) => new PairedClient(kiosk.url, role),
    stop: () => kiosk.stop(),
    async restart(changes: Partial<KioskOptions> = {}) {
      await kiosk.stop();
      kiosk = await startKiosk({ ...options, ...changes });
    },
    leadTo(port: number | undefined) {
      wire.pointAt(port);
      wire.drop();
    },
    async pair(manager: Client, role = 'kitchen') {
      const page = new PairedClient(kiosk.url, 'kitchen');
      const { code, ticket } = await page.post('/pairing/start', { role: 'kitchen' });
      await manager.post('/paired-screens/add', { code, role, name: 'Grill TV' });
      return page.try('POST', '/pairing/claim', { ticket }, { origin: kiosk.url });
    },
  };
}

test('a pairing is on disk, for its user alone, before the page hears of it, and the browser gets no cookie', async () => {
  const cafe = await open();
  const screen = await plugIn(cafe);
  const claim = await screen.pair(cafe.owner);

  const file = join(screen.folder, 'pin.json');
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
    id: cafe.hub.identity.id,
    cookies: { servery_hub_kitchen: expect.any(String) },
  });
  expect([screen.folder, file].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  expect(claim.body.state).toBe('paired');
  expect(claim.headers.getSetCookie()).toEqual([]);

  const url = screen.url();
  await screen.restart({ givenHub: new URL(cafe.hub.url) });
  expect(screen.url()).toBe(url);
  await screen.until({ state: 'found' });
  const live = await screen.as('kitchen').listen('', { origin: url });
  await cafe.owner.send([(await cafe.owner.addItem({ title: 'Fries', price: 3 })).id]);
  expect((await live.next('new_order')).order.token_no).toBe(1);
});

test("the manager's choice of role outlasts a restart, until someone changes --role", async () => {
  const restaurant = await open();
  const screen = await plugIn(restaurant);
  const home = async () => (await screen.ask('/')).headers.location;
  expect(await home()).toBe('/kitchen/');
  await screen.pair(restaurant.owner, 'board');
  await screen.restart();
  expect(await home()).toBe('/board/');
  await screen.restart({ role: 'pos' });
  expect(await home()).toBe('/pos/');
});

test("an impostor that shows the hub's authority is sent nothing, and the real hub is taken back", async () => {
  const [ours, theirs] = [await open(), await open('Next Door')];
  const screen = await plugIn(ours);
  await screen.pair(ours.owner);
  const { key, cert } = await theirs.hub.identity.credentials();
  const theirLeaf = cert.replace(await theirs.hub.identity.authority(), '');
  let received = '';
  const impostor = createServer({ key, cert: theirLeaf + (await ours.hub.identity.authority()) }, (socket) =>
    socket.on('data', (data) => (received += data)).on('error', () => undefined),
  );
  await once(impostor.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void impostor.close());

  screen.leadTo((impostor.address() as AddressInfo).port);
  // Asked at once, while the screen may still take the line to be good.
  expect((await screen.as('kitchen').try('GET', '/kitchen')).status).toBe(503);
  await screen.until({ state: 'looking', pairedWith: STORE_NAME, hint: 'otherHub' });
  expect(received).toBe('');

  screen.leadTo(screen.hubPort);
  await screen.until({ state: 'found' });
  expect(await screen.as('kitchen').get('/kitchen')).toEqual([]);
});

test('what one hub gave before pairing reaches no other, and stays in no cache', async () => {
  const [first, second] = [await open(), await open('Next Door')];
  const screen = await plugIn(first);
  const page = screen.as('kitchen');
  await page.post('/auth/signin', OWNER);
  await page.get('/kitchen');
  expect((await screen.ask('/kitchen/', PAGE)).headers['cache-control']).toBe('no-store');

  const cookies = new Set();
  second.hub.app.server.on('request', ({ headers }) => cookies.add(headers.cookie));
  screen.leadTo(await tlsPortOf(second));
  await expect.poll(async () => (await page.try('GET', '/hub')).body.name).toBe('Next Door');
  expect((await page.try('GET', '/kitchen', undefined, { cookie: 'left=over' })).status).toBe(401);
  expect([...cookies]).toEqual([undefined]);
});

test('only a hub that the screen is paired with may leave a service worker in its browser', async () => {
  const restaurant = await open();
  const screen = await plugIn(restaurant);
  const askForWorker = async () => {
    const answer = screen.ask('/till-worker.js', { 'service-worker': 'script' });
    await screen.as('pos').get('/hub');
    return { answer };
  };
  const beforePairing = await askForWorker();
  screen.leadTo(undefined);
  expect((await beforePairing.answer).status).toBe(503);

  screen.leadTo(screen.hubPort);
  await screen.until({ state: 'found' });
  const overPairing = await askForWorker();
  await screen.pair(restaurant.owner, 'pos');
  expect((await overPairing.answer).status).toBe(200);
});

test('a screen whose clock is years behind its hub still knows it', async () => {
  const restaurant = await openRestaurant({}, { at: Date.now() + 5 * 365 * 24 * 60 * 60 * 1000 });
  const screen = await plugIn(restaurant);
  await screen.pair(restaurant.owner);
  await screen.restart();
  await screen.until({ state: 'found' });
  expect(await screen.as('kitchen').get('/kitchen')).toEqual([]);
});

test('another site can neither use the credential nor drive the screen', async () => {
  const restaurant = await open();
  const screen = await plugIn(restaurant, { pace: { forgetAfterMs: 0 } });
  await screen.pair(restaurant.owner);
  const read = async (headers: Record<string, string>) =>
    (await screen.ask('/api/v1/kitchen', { 'servery-role': 'kitchen', ...headers })).status;
  expect(await read({ 'sec-fetch-site': 'same-origin' })).toBe(200);
  expect(await read({ host: 'rebound.example' })).toBe(403);
  expect(await read({ host: 'localhost.example' })).toBe(403);
  expect(await read({ 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'script' })).toBe(403);
  expect(await read({ 'sec-fetch-site': 'same-site', 'sec-fetch-dest': 'iframe' })).toBe(403);
  const foreign = ['https://servery.local', 'http://localhost:1', 'null'];
  for (const origin of foreign) {
    expect(await read({ origin })).toBe(403);
    await expect(screen.as('kitchen').listen('', { origin })).rejects.toThrow('403');
  }

  screen.leadTo(undefined);
  await screen.until({ hint: 'notRunning', mayForget: true });
  for (const origin of foreign)
    expect((await screen.ask('/kiosk/forget', { origin }, 'POST')).status).toBe(403);
  expect((await screen.ask('/kiosk/forget', {}, 'POST')).status).toBe(403);
  expect((await screen.ask('/kiosk/forget', { origin: screen.url() })).status).toBe(403);
  await screen.until({ pairedWith: STORE_NAME });
});

test('when the line goes half open, waiting calls fail, sockets close, and later calls are refused at once', async () => {
  const restaurant = await open();
  const screen = await plugIn(restaurant);
  await screen.pair(restaurant.owner);
  await screen.restart({ pace: { ...QUICK, patienceMs: 1500 } });
  await screen.until({ state: 'found' });
  const page = screen.as('kitchen');
  const live = await page.listen();

  screen.wire.halfOpen({ newToo: true });
  expect((await page.try('GET', '/kitchen')).status).toBe(503);
  await live.closed;
  await screen.until({ state: 'looking' });
  await expect(page.listen()).rejects.toThrow('503');
  expect(await screen.ask('/pos/', PAGE)).toMatchObject({
    status: 503,
    body: expect.stringContaining('<html'),
  });

  screen.wire.heal();
  await screen.until({ state: 'found' });
});

test('a socket that falls silent is closed, though the hub answers calls', async () => {
  const restaurant = await open();
  const screen = await plugIn(restaurant, { pace: { silenceMs: 1000 } });
  await screen.pair(restaurant.owner);
  const live = await screen.as('kitchen').listen();
  expect(await live.closed).toBe(1006);
  await screen.until({ state: 'found' });
});

test('a hub is forgotten only when asked, and on the page only after a long absence', async () => {
  const [dead, next] = [await open(), await open('Next Door')];
  const screen = await plugIn(dead);
  await screen.pair(dead.owner);
  const forget = async () => (await screen.ask('/kiosk/forget', { origin: screen.url() }, 'POST')).status;
  screen.leadTo(await tlsPortOf(next));
  await screen.until({ hint: 'otherHub', mayForget: false });
  expect(await forget()).toBe(409);

  await screen.restart({ pace: { ...QUICK, forgetAfterMs: 0 } });
  await screen.until({ hint: 'otherHub', mayForget: true });
  expect(await forget()).toBe(200);
  await screen.until({ state: 'found' });
  expect((await screen.as('kitchen').get('/hub')).name).toBe('Next Door');
  await screen.stop();
  expect(await forgetHub(screen.folder)).toBe(false);
});

test('a damaged pin stops the screen from starting, until --forget', async () => {
  const screen = await plugIn(await open());
  await expect(forgetHub(screen.folder)).rejects.toThrow('already running');
  writeFileSync(join(screen.folder, 'pin.json'), '{"id": "ab');
  await expect(screen.restart()).rejects.toThrow(/pin\.json: it is damaged.*--forget/);
  expect(await forgetHub(screen.folder)).toBe(true);
  await screen.restart();
  await screen.until({ state: 'found' });
});
