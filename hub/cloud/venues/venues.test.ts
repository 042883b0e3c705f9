import { expect, test } from 'vitest';
import { linkBareHub } from '#tests/support/bare-hub.ts';
import { Client } from '#tests/support/client.ts';
import { startCloud } from '#tests/support/cloud.ts';
import { openLinkedCafe } from '#tests/support/linked.ts';
import { OWNER } from '#tests/support/owner.ts';

const other = { ...OWNER, username: 'other@example.com' };
const slugOf = async (owner: Client): Promise<string> => (await owner.get('/settings/public-address')).slug;
const statusOf = async (url: string) => (await fetch(url)).status;

test('two restaurants of one name get an address each, even when they register at once', async () => {
  const cloud = await startCloud();

  const owners = await Promise.all([cloud.register(), cloud.register(other)]);

  const slugs = await Promise.all(owners.map(slugOf));
  expect(slugs.sort()).toEqual(['test-kitchen', expect.stringMatching(/^test-kitchen-[\da-f]{4}$/)]);
});

test("an owner can choose any address but another's, and the earlier one goes on working", async () => {
  const cloud = await startCloud();
  const [first, second] = [await cloud.register(), await cloud.register(other, { biz_name: 'Second' })];

  await first.post('/settings/public-address', { slug: 'Corner' });
  for (const slug of ['corner', 'test-kitchen'])
    expect((await second.try('POST', '/settings/public-address', { slug })).status).toBe(409);

  const guest = new Client(cloud.url);
  for (const slug of ['corner', 'test-kitchen'])
    expect(await guest.get(`/venues/${slug}`)).toMatchObject({ name: 'Test Kitchen' });
  expect(await slugOf(second)).toBe('second');
});

test("a hub cannot take over another restaurant's address or printed codes by naming them", async () => {
  const cloud = await startCloud();
  const [theirs, ours] = [await cloud.register(), await cloud.register(other, { biz_name: 'Other' })];
  const { uniqueQRCode: qrCode } = await theirs.get('/settings/store-setting');

  const hub = await linkBareHub(ours);
  await hub.send([
    [{ table: 'store', id: 'store', kind: 'update', fields: { qrCode, slug: 'test-kitchen' } }],
  ]);

  expect(await new Client(cloud.url).get('/venues/test-kitchen')).toMatchObject({ name: 'Test Kitchen' });
  expect(await slugOf(ours)).toMatch(/^test-kitchen-/);
  expect((await ours.get('/settings/store-setting')).uniqueQRCode).not.toBe(qrCode);
});

test('a linked hub gives the cloud as its public address, and both ends serve its pages', async () => {
  const { hub, cloud, atHub, internet, expectEqual } = await openLinkedCafe();
  await expectEqual();

  expect(await atHub.get('/settings/public-address')).toEqual({ slug: 'test-kitchen', origin: internet.url });
  for (const { url } of [hub, cloud]) expect(await statusOf(`${url}/v/test-kitchen/comingsoon`)).toBe(200);
});

test('the bare paths belong to the venue that the operator names, and else to none', async () => {
  const [named, unnamed] = [await startCloud({ venue: 'test-kitchen' }), await startCloud()];
  await Promise.all([named.register(), unnamed.register()]);

  expect(await (await fetch(`${named.url}/ComingSoon`)).text()).toContain('Coming Soon · Test Kitchen');
  expect(await statusOf(`${unnamed.url}/ComingSoon`)).toBe(404);
});
