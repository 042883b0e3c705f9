import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { Client } from '../support/client.ts';
import { scratchFolder } from '../support/engine.ts';
import { signUp } from '../support/owner.ts';
import { SERVERY, startHubProgram, startProgram } from '../support/program.ts';

afterEach(() => vi.unstubAllEnvs());

async function running(starting: ReturnType<typeof startProgram>) {
  const program = await starting;
  onTestFinished(async () => {
    await program.stop();
  });
  return program;
}

const startDemo = (port = '0') => startProgram([SERVERY, 'demo', '--host', '127.0.0.1', '--port', port]);
const helpOf = (...command: string[]) =>
  execFileSync(process.execPath, [SERVERY, ...command, '--help'], { encoding: 'utf8' });

test('a hub says where it is once it answers', async () => {
  const hub = await running(startHubProgram(scratchFolder()));
  expect(hub.output()).toMatch(/^Servery hub ready at http:\/\/127\.0\.0\.1:[1-9]\d*\n/);
  expect((await fetch(`${hub.url}/healthz`)).status).toBe(200);
});

test('every command explains itself', () => {
  const commands = [...helpOf().matchAll(/^ {2}(\w+) \[options]/gm)].map(([, name]) => name);
  expect(commands).toEqual(expect.arrayContaining(['hub', 'demo']));
  for (const command of commands) expect(helpOf(command)).toContain(`Usage: servery ${command} [options]`);
});

test.each(['SIGTERM', 'SIGINT'] as const)('%s stops a hub cleanly and frees its data', async (signal) => {
  const data = scratchFolder();
  const hub = await running(startHubProgram(data));
  expect(await hub.stop(signal)).toBe(0);
  await running(startHubProgram(data));
});

test('a socket refused for a mistyped address does not keep the hub from stopping', async () => {
  const hub = await running(startHubProgram(scratchFolder()));
  const socket = connect({ host: '127.0.0.1', port: Number(new URL(hub.url).port), allowHalfOpen: true });
  onTestFinished(() => void socket.destroy());
  socket.write(
    'GET /api/v1/live% HTTP/1.1\r\nHost: hub.test\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n',
  );
  expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 400/);
  expect(await hub.stop()).toBe(0);
});

test.each(['', 'Nowhere'])('a machine whose time zone is "%s" sells by UTC', async (zone) => {
  vi.stubEnv('TZ', zone);
  const owner = await signUp((await running(startHubProgram(scratchFolder()))).url);
  const { id } = await owner.addItem({ title: 'Tea', price: 2 });
  expect((await owner.send([id])).tokenNo).toBe(1);
  expect((await owner.get('/settings/store-setting')).timeZone).toBe('UTC');
});

test('a second hub on the same data refuses by name, and the first serves on', async () => {
  const data = scratchFolder();
  const first = await running(startHubProgram(data));
  await expect(startHubProgram(data)).rejects.toThrow(
    `Exited with 1: Another Servery hub is already running on ${data}.`,
  );
  expect((await fetch(`${first.url}/healthz`)).status).toBe(200);
});

test('a busy port is refused by name, and a refused demo leaves nothing behind', async () => {
  const { port } = new URL((await running(startHubProgram(scratchFolder()))).url);
  const refusal = `Exited with 1: Cannot listen on 127.0.0.1, port ${port}: another program is using that port.`;
  await expect(startHubProgram(scratchFolder(), port)).rejects.toThrow(refusal);

  const temporary = scratchFolder();
  vi.stubEnv('TMPDIR', temporary);
  await expect(startDemo(port)).rejects.toThrow(refusal);
  expect(readdirSync(temporary)).toEqual([]);
});

test('a port that is not a number is refused by name', async () => {
  await expect(startHubProgram(scratchFolder(), 'eighty')).rejects.toThrow('A port is a whole number');
});

test('the support contact is the one that the hub was started with, and a mistyped one is refused', async () => {
  const start = (...contact: string[]) =>
    startProgram([
      SERVERY,
      'hub',
      '--data',
      scratchFolder(),
      '--host',
      '127.0.0.1',
      '--port',
      '0',
      ...contact,
    ]);
  await expect(start('--support-email', 'help')).rejects.toThrow('An e-mail address looks like');
  await expect(start('--support-phone', 'ring us')).rejects.toThrow('A phone number has digits');

  const [email, phone] = ['help@example.com', '+1 (555) 010-0100'];
  const hub = await running(start('--support-email', email, '--support-phone', phone));
  expect(await (await signUp(hub.url)).get('/support')).toEqual({ source: 'installer', email, phone });
});

test('the demo opens in mid-service, and leaves nothing behind', async () => {
  const temporary = scratchFolder();
  vi.stubEnv('TMPDIR', temporary);
  const demo = await running(startDemo());
  expect(demo.output()).toMatch(/^Servery demo ready at http:\/\/127\.0\.0\.1:[1-9]\d*\n/);

  const visitor = new Client(demo.url);
  await visitor.post('/demo/enter');
  expect(await visitor.get('/kitchen')).not.toEqual([]);
  expect(readdirSync(temporary)).toHaveLength(1);

  expect(await demo.stop()).toBe(0);
  expect(readdirSync(temporary)).toEqual([]);
});

test("a real hub has no demo's door", async () => {
  const hub = await running(startHubProgram(scratchFolder()));
  expect((await new Client(hub.url).try('POST', '/demo/enter', {})).status).toBe(404);
});
