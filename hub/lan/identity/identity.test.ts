import { createHash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { connect, type AddressInfo } from 'node:net';
import { createServer } from 'node:tls';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { Client, Listener } from '#tests/support/client.ts';
import { OWNER, STORE_NAME } from '#tests/support/owner.ts';
import { openCafe, openRestaurant, startHub } from '#tests/support/restaurant.ts';
import { callSecurely, DAY_MS, newKey, shownAt } from '#tests/support/tls.ts';
import { OwnNames } from '../own-names.ts';
import { makeCertificate } from './certificates.ts';
import { Identity } from './identity.ts';

type Hub = Awaited<ReturnType<typeof startHub>>;

async function secure(hub: Hub) {
  return { port: await hub.https.listen('127.0.0.1', 0), ca: await hub.identity.authority() };
}

test("a client that trusts the hub's authority verifies the hub by name and by address, and the chain proves its id", async () => {
  const { hub } = await openRestaurant();
  const { port, ca } = await secure(hub);
  const { body: about } = await callSecurely({ port, ca }, '/hub');
  expect(about).toMatchObject({ name: STORE_NAME, httpsPort: port, authority: ca });

  await shownAt(port, { ca, servername: 'localhost' });
  const shown = await shownAt(port, { ca });
  expect(shown).toMatchObject({ ca: false, nistCurve: 'P-256', ext_key_usage: ['1.3.6.1.5.5.7.3.1'] });
  expect(Date.parse(shown.valid_to) - Date.parse(shown.valid_from)).toBe(397 * DAY_MS);
  // The hub answers to this name too, but a certificate that held it would be good for no name at all.
  expect(shown.subjectaltname).not.toContain('hub.test');
  await expect(shownAt(port, {})).rejects.toThrow(/self.signed certificate in certificate chain/);

  const sent = await shownAt(port, { servername: 'servery.local', rejectUnauthorized: false });
  const key = new X509Certificate(sent.issuerCertificate.raw).publicKey.export({
    type: 'spki',
    format: 'der',
  });
  expect(about.id).toBe(createHash('sha256').update(key).digest('hex').slice(0, 32));

  const file = Buffer.from(await (await fetch(`${hub.url}/api/v1/hub/servery-hub.crt`)).arrayBuffer());
  const { address, authority } = await new Client(hub.url).get('/hub/https');
  expect(address).toEqual({ origin: `https://127.0.0.1:${port}`, needsAuthority: true });
  expect(file).toEqual(sent.issuerCertificate.raw);
  expect(authority.fingerprint).toBe(sent.issuerCertificate.fingerprint256);
});

test("the authority's key can vouch for local names and addresses, and for no public one", async () => {
  const hub = await startHub();
  const ca = await hub.identity.authority();
  const privateKey = (await hub.database.hubKeys.all())[0]?.privateKey ?? '';

  async function verdictOn(host: string) {
    const key = newKey();
    const cert = await makeCertificate({
      authority: { name: hub.identity.authorityName, key: privateKey },
      server: { key, hosts: [host] },
      from: Date.now() - DAY_MS,
      until: Date.now() + DAY_MS,
    });
    const server = createServer({ key, cert }, (socket) => socket.on('error', () => undefined));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    // The server is on loopback whatever its certificate says, so the chain alone is judged.
    return shownAt((server.address() as AddressInfo).port, { ca, checkServerIdentity: () => undefined }).then(
      () => 'accepted',
      (error: Error) => error.message,
    );
  }

  for (const host of ['till.local', 'hub.home.arpa', 'hub.lan', '192.168.1.20', '172.31.0.9', 'fd12::7'])
    expect(await verdictOn(host), host).toBe('accepted');
  for (const host of [
    'bank.example.com',
    'local.example',
    'notlocal',
    '203.0.113.7',
    '172.32.0.9',
    '2001:db8::1',
  ])
    expect(await verdictOn(host), host).toBe('permitted subtree violation');
});

test('an order reaches a screen over wss, and the hub stops with that socket and a silent connection open', async () => {
  const { hub, owner, fries } = await openCafe();
  const { port, ca } = await secure(hub);
  const socket = new WebSocket(`wss://127.0.0.1:${port}/api/v1/live`, {
    ca,
    origin: `https://127.0.0.1:${port}`,
    headers: { cookie: owner.cookie },
  });
  const screen = new Listener(socket);
  await screen.next('snapshot');
  const silent = connect(port, '127.0.0.1').on('error', () => undefined);
  const hungUp = new Promise((resolve) => silent.on('close', resolve));

  const { orderId } = await owner.send([fries]);
  expect((await screen.next('new_order')).order.id).toBe(orderId);
  await hub.restart();
  await Promise.all([screen.closed, hungUp]);
});

test('the certificate lasts through a restart, and is renewed in place for a new name or address, and near its end', async () => {
  const hub = await startHub();
  const { id } = hub.identity;
  const first = await secure(hub);
  const { serialNumber } = await shownAt(first.port, first);
  await hub.restart();
  const { port, ca } = await secure(hub);
  expect([hub.identity.id, ca, (await shownAt(port, { ca })).serialNumber]).toEqual([
    id,
    first.ca,
    serialNumber,
  ]);

  const renamed = { port, ca, name: 'servery-2.local' };
  await expect(callSecurely(renamed, '/hub')).rejects.toThrow(/does not match/);
  for (const name of ['Servery-2.local', '192.168.77.5', '203.0.113.7', 'bad_name.local'])
    hub.names.add(name);
  expect((await callSecurely(renamed, '/hub/https')).body.address.origin).toBe(
    `https://servery-2.local:${port}`,
  );
  const renewed = await shownAt(port, { ca });
  expect(renewed.subjectaltname).toContain('IP Address:192.168.77.5');
  expect(renewed.subjectaltname).not.toMatch(/203\.0\.113\.7|bad_name/);

  hub.passTime(200 * DAY_MS);
  expect((await shownAt(port, { ca })).serialNumber).toBe(renewed.serialNumber);
  hub.passTime(100 * DAY_MS);
  const later = await shownAt(port, { rejectUnauthorized: false });
  expect(Date.parse(later.valid_to)).toBeGreaterThan(hub.database.clock() + 365 * DAY_MS);
});

test.each(['1970-01-01', '2071-01-01'])(
  'a hub that first started in %s is trusted as soon as its clock is put right',
  async (date) => {
    const hub = await startHub({ at: Date.parse(date) });
    const { port, ca } = await secure(hub);
    await expect(shownAt(port, { ca })).rejects.toThrow(/expired|not yet valid/);
    hub.setTime(Date.now());
    expect((await callSecurely({ port, ca }, '/hub')).status).toBe(200);
  },
);

test('with no room for its keys a hub still has an identity, and keeps the same one once there is room', async () => {
  const { database, engine } = await startHub();
  const run = (statement: string) => sql.raw(statement).execute(engine.kysely);
  await run('drop table hub_keys');
  // A row this wide needs a page of its own.
  await run(
    'create table hub_keys (id text primary key, private_key text, certificate text, width blob default (zeroblob(50000)))',
  );
  await run('pragma max_page_count = 1');
  const names = new OwnNames([]);
  const identity = await Identity.open(database, names);
  const credentials = await identity.credentials();
  expect(await database.hubKeys.all()).toEqual([]);

  await run('pragma max_page_count = 1000000');
  await identity.authority();
  const reopened = await Identity.open(database, names);
  expect([reopened.id, await reopened.credentials()]).toEqual([identity.id, credentials]);
});

test('signing in over HTTPS sets a Secure cookie of another name, and signing out there ends both sessions', async () => {
  const { hub, owner } = await openRestaurant();
  const at = await secure(hub);
  const [given = ''] = (await callSecurely(at, '/auth/signin', { body: OWNER })).cookies;
  expect(given).toMatch(/^__Host-servery_hub=.*; Secure/);
  const [cookie = ''] = given.split(';');
  expect((await callSecurely(at, '/orders', { cookie })).status).toBe(200);

  const out = await callSecurely(at, '/auth/signout', { body: {}, cookie: `${cookie}; ${owner.cookie}` });
  expect(out.cookies.map((each) => each.split(';')[0])).toEqual(['__Host-servery_hub=', 'servery_hub=']);
  expect((await callSecurely(at, '/orders', { cookie })).status).toBe(401);
  expect((await owner.try('GET', '/orders')).status).toBe(401);
});
