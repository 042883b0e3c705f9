import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startProxy } from './proxy.ts';

async function echo(prefix = '') {
  const seen = { heard: '', closed: 0 };
  const server = createServer((socket) => {
    socket.on('error', () => {}).on('close', () => (seen.closed += 1));
    socket.on('data', (chunk) => {
      seen.heard += String(chunk);
      socket.write(prefix + String(chunk));
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { seen, port: (server.address() as AddressInfo).port };
}

async function network() {
  const target = await echo();
  const proxy = await startProxy(target.port);
  onTestFinished(() => proxy.close());
  const call = (words: string) => {
    const socket = connect(proxy.port, '127.0.0.1').on('error', () => {});
    const line = { socket, heard: '', closed: new Promise((done) => socket.on('close', done)) };
    socket.on('data', (chunk) => (line.heard += String(chunk))).write(words);
    return line;
  };
  const answered = async (words: string, answer = words) => {
    const line = call(words);
    await expect.poll(() => line.heard).toBe(answer);
    return line;
  };
  return { proxy, target: target.seen, call, answered };
}

test('the address stays the same when the target moves', async () => {
  const { proxy, answered } = await network();
  await answered('tea');
  proxy.pointAt((await echo('new ')).port);
  await answered('tea', 'new tea');
});

test('a cut resets open and new connections until it heals', async () => {
  const { proxy, call, answered } = await network();
  const open = await answered('tea');
  proxy.refuse();
  proxy.drop();
  await Promise.all([open.closed, call('tea').closed]);
  expect(proxy.harm).toMatchObject({ dropped: 1, refused: 1 });
  proxy.heal();
  await answered('tea');
});

test('delayed bytes are not overtaken by those sent after the delay ends', async () => {
  const { proxy, call } = await network();
  proxy.delay(200);
  const line = call('first ');
  await vi.waitUntil(() => proxy.harm.delayed > 0, { interval: 5 });
  proxy.heal();
  line.socket.write('second');
  await expect.poll(() => line.heard).toBe('first second');
});

test('a request whose reply is lost still reaches the target', async () => {
  const { proxy, target, call, answered } = await network();
  const lost = proxy.loseReply();
  await answered('GET menu ');
  const line = call('POST order');
  await Promise.all([lost, line.closed]);
  expect([target.heard, line.heard]).toEqual(['GET menu POST order', '']);
  await answered('POST order');
});

test('a half-open connection passes neither bytes nor a close', async () => {
  const { proxy, target, call, answered } = await network();
  const line = await answered('one ');
  proxy.halfOpen({ newToo: true });
  line.socket.end('two ');
  const later = call('three ');
  later.socket.end();
  await expect.poll(() => proxy.harm.swallowed).toBe(2);
  proxy.heal();
  await answered('four');
  expect(target).toEqual({ heard: 'one four', closed: 0 });
  expect([line.socket.readableEnded, later.socket.readableEnded]).toEqual([false, false]);
});

test('several targets take new connections in turn, and one that is down takes none', async () => {
  const { proxy, answered } = await network();
  proxy.pointAt((await echo('1 ')).port, undefined, (await echo('2 ')).port);
  for (const target of [1, 2, 1]) await answered('tea', `${target} tea`);
});
