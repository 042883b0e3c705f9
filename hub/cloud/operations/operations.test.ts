import { expect, test } from 'vitest';
import { Client, type Json } from '#tests/support/client.ts';
import { startCloud } from '#tests/support/cloud.ts';
import { OWNER } from '#tests/support/owner.ts';
import { cloudLog } from './log.ts';

const metricsToken = 'a-token-for-prometheus';
const BY_PROXY = {
  'x-forwarded-for': '198.51.100.1, 203.0.113.9',
  'x-forwarded-proto': 'https',
  'x-forwarded-host': 'cloud.example',
};

test('each request is logged with its id, restaurant, status and time, and with no secret or phone number', async () => {
  const written: string[] = [];
  const cloud = await startCloud({
    metricsToken,
    logger: cloudLog('info', { write: (line) => written.push(line) }),
  });
  const owner = await cloud.register();
  const [restaurant] = await cloud.database.tenantIds();
  await fetch(`${cloud.url}/reset-password/secret-in-path?token=secret-in-query`);
  await fetch(`${cloud.url}/metrics`, { headers: { authorization: 'Bearer secret-bearer' } });
  await owner.listen();
  cloud.app.log.error({ err: Object.assign(new Error('Refused'), { detail: 'secret-row' }) });
  const { headers } = await owner.try('GET', '/customers/5550100200');

  await expect
    .poll((): Json[] => written.map((line) => JSON.parse(line)))
    .toContainEqual(
      expect.objectContaining({
        level: 'info',
        reqId: headers.get('x-request-id'),
        method: 'GET',
        route: '/api/v1/customers/:phone',
        status: 404,
        ms: expect.any(Number),
        restaurant,
      }),
    );
  for (const secret of ['secret-', '5550100200', OWNER.password, owner.cookie.slice(-20)])
    expect(written.join()).not.toContain(secret);
});

test('metrics are off without a token, need it when on, and name routes by pattern', async () => {
  const scrape = ({ url }: { url: string }, token: string) =>
    fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${token}` } });
  expect((await scrape(await startCloud(), 'undefined')).status).toBe(404);

  const cloud = await startCloud({ metricsToken });
  const owner = await cloud.register();
  await owner.listen();
  await owner.try('GET', '/customers/5550100200');
  await owner.try('POST', '/no-such-route-5550100200');
  expect((await scrape(cloud, 'a guess')).status).toBe(401);
  const figures = await (await scrape(cloud, metricsToken)).text();
  expect(figures).toContain('_seconds_count{method="GET",route="/api/v1/customers/:phone",status="404"} 1\n');
  expect(figures).toContain('servery_screens 1\n');
  expect(figures).toMatch(/^servery_changes_total [1-9]/m);
  expect(figures).not.toContain('5550100200');
});

test('a trusted proxy is believed about the address, the protocol and the host', async () => {
  const cloud = await startCloud({ trustProxy: ['loopback'], publicUrl: () => 'https://cloud.example' });
  await cloud.register();
  const browser = new Client(cloud.url);
  const signIn = (more: object, password = OWNER.password) =>
    browser.try('POST', '/auth/signin', { ...OWNER, password }, { ...BY_PROXY, ...more });

  const { status, headers } = await signIn({ origin: 'https://cloud.example' });
  expect(status).toBe(200);
  expect(headers.get('set-cookie')).toMatch(/^__Host-servery_cloud=.*Secure/);
  expect(headers.get('strict-transport-security')).toBe('max-age=31536000');
  expect((await signIn({ origin: 'https://elsewhere.example' })).status).toBe(403);

  for (let guess = 0; guess < 10; guess++) await signIn({}, 'a wrong password');
  // Only the last address is the proxy's word. Those before it are the caller's own.
  expect((await signIn({ 'x-forwarded-for': '198.51.100.2, 203.0.113.9' })).status).toBe(429);
  expect((await signIn({ 'x-forwarded-for': '203.0.113.10' })).status).toBe(200);
});

test.for([undefined, ['192.0.2.0/24']])('anyone else is not believed (trusted: %j)', async (trustProxy) => {
  const cloud = await startCloud({ trustProxy });
  await cloud.register();
  const browser = new Client(cloud.url);

  const foreign = await browser.try('POST', '/auth/signin', OWNER, {
    ...BY_PROXY,
    origin: 'https://cloud.example',
  });
  expect(foreign.status).toBe(403);
  const { headers } = await browser.try('POST', '/auth/signin', OWNER, BY_PROXY);
  expect(headers.get('set-cookie')).not.toMatch('Secure');
  expect(headers.get('strict-transport-security')).toBeNull();
  expect(JSON.stringify(await browser.get('/auth/devices'))).not.toMatch('203.0.113.9');
});
