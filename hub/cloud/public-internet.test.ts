import { expect, onTestFinished, test } from 'vitest';
import { ownNetworkToo } from '#lan/own-network.ts';
import { startCloud } from '#tests/support/cloud.ts';
import { settledDeliveries, startReceiver } from '#tests/support/receiver.ts';
import { publicInternet } from './public-internet.ts';

// No address here is ever dialled, and no name looked up: the cloud's network is a stub that leads to the receiver.
const [PUBLIC, OTHER_PUBLIC] = ['93.184.215.14', '2606:2800:21f::1'];
const REFUSED = expect.stringContaining('only to public addresses');
const event = 'order.paid';

async function openCloud(names: Record<string, string[]>) {
  const receiver = await startReceiver();
  onTestFinished(receiver.stop);
  const reach = receiver.network(names);
  const owner = await (await startCloud({ reach })).register();
  const save = (url: string) => owner.try('POST', '/settings/webhooks', { event, url });
  async function send() {
    await owner.post('/settings/webhooks/test', { event });
    return (await settledDeliveries(owner)).at(-1);
  }
  return { receiver, save, send };
}

test("the cloud allows only public addresses, and a hub also its own network's", () => {
  const anywhere = [PUBLIC, OTHER_PUBLIC, '172.32.0.1', '100.128.0.1'];
  const nearby = '127.0.0.1 127.9.9.9 10.0.0.1 172.31.0.1 192.168.1.1 100.64.0.1 ::1 fd00::1'.split(' ');
  const nowhere = `0.0.0.0 0.1.2.3 169.254.169.254 168.63.129.16 192.0.0.192 198.18.0.1 203.0.113.1 224.0.0.1
    240.0.0.1 255.255.255.255 :: fe80::1 fe80::1%eth0 fec0::1 ff02::1 2001:db8::1 ::ffff:127.0.0.1 ::ffff:a00:1
    ::7f00:1 ::ffff:0:a00:1 64:ff9b::a00:1 64:ff9b:1::a00:1 2002:a00:1:: 2001::1 nonsense`.split(/\s+/);
  const all = [...anywhere, ...nearby, ...nowhere];

  expect(all.filter(publicInternet.allows)).toEqual(anywhere);
  expect(all.filter(ownNetworkToo.allows)).toEqual([...anywhere, ...nearby]);
});

test('a private address cannot be saved, however it is spelt or named', async () => {
  const { receiver, save } = await openCloud({ 'inside.test': ['10.0.0.1'], 'both.test': [PUBLIC, '::1'] });
  const hosts =
    `127.0.0.1 127.1 0x7f.1 0177.0.0.1 2130706433 0 １２７。0.0.1 [::1] [::ffff:127.0.0.1] localhost
    app.LOCALHOST. ${PUBLIC}@127.0.0.1 inside.test both.test`.split(/\s+/);

  for (const host of hosts)
    expect([host, await save(`http://${host}/`)]).toMatchObject([
      host,
      { status: 400, body: { message: REFUSED } },
    ]);
  for (const url of ['ftp://hooks.test/', 'hooks.test', 'http://'])
    expect((await save(url)).body.message).toContain('begins with https://');
  expect(receiver.dialled).toEqual([]);
});

test('each attempt and each redirect is checked again, and goes to the very address that was checked', async () => {
  const names = { 'hooks.test': [PUBLIC], 'moved.test': [OTHER_PUBLIC], 'inside.test': ['10.0.0.1'] };
  const { receiver, save, send } = await openCloud(names);
  const redirect = (status: number, location: string) => {
    receiver.answer = (reply, { path }) =>
      (path === '/in' ? reply.writeHead(status, { location }) : reply).end();
    receiver.posts.length = 0;
    return send();
  };
  await save('http://hooks.test/in');

  expect(await redirect(307, 'http://moved.test/on')).toMatchObject({ state: 'delivered' });
  expect(receiver.dialled).toEqual([PUBLIC, OTHER_PUBLIC]);
  expect(receiver.posts[1]).toMatchObject({ headers: { host: 'moved.test' }, body: receiver.posts[0]?.body });
  expect(await redirect(302, '/answer')).toMatchObject({ state: 'delivered' });
  expect(receiver.posts.map(({ method }) => method)).toEqual(['POST', 'GET']);
  expect((await redirect(307, '/in')).lastAnswer).toContain('more than 3 times');
  expect(await redirect(307, 'ftp://moved.test/')).toMatchObject({ state: 'failed' });

  for (const inside of [`${receiver.url}/on`, 'http://inside.test/on', 'http://[::ffff:7f00:1]/on']) {
    expect(await redirect(302, inside)).toMatchObject({ state: 'failed', lastAnswer: REFUSED });
    expect(receiver.posts).toHaveLength(1);
  }

  names['hooks.test'] = ['127.0.0.1'];
  expect(await send()).toMatchObject({ state: 'failed', lastAnswer: REFUSED });
  names['hooks.test'] = [];
  expect((await send()).lastAnswer).toContain('could not be looked up');
  expect(new Set(receiver.dialled)).toEqual(new Set([PUBLIC, OTHER_PUBLIC]));
});
