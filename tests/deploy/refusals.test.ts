import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PACKAGE_ROOT } from '#core/package-root.ts';
import { canInstall, have, ScratchMachine } from './scratch-machine.ts';

const ON_LOOPBACK = ['--hub', '--hub-flags', '--host 127.0.0.1 --port 0 --https-port 0'];
const SCREEN = ['--kiosk', 'board', '--kiosk-flags', '--hub http://127.0.0.1:1 --port 0 --no-browser'];

function newMachine() {
  const machine = new ScratchMachine();
  onTestFinished(() => machine.remove());
  return machine;
}

function write(file: string, content: string) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content, { mode: 0o755 });
}

async function serve(body: Buffer | string) {
  const asked: unknown[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { port: (server.address() as AddressInfo).port, asked };
}

async function refusal(machine: ScratchMachine, ...args: string[]) {
  const before = machine.listing();
  const { status, output } = await machine.install(PACKAGE_ROOT, ...args);
  expect(status).not.toBe(0);
  expect(machine.listing()).toEqual(before);
  return output;
}

describe.runIf(canInstall())('the installer changes nothing, and says why', () => {
  test.each([
    [[], 'Say what this machine is'],
    [['--kiosk'], '--kiosk needs a value.'],
    [['--kiosk', 'fridge'], 'not "fridge"'],
    [['--hbu'], 'There is no option --hbu.'],
    [[...SCREEN, '--hub-flags', '--port 0'], '--hub-flags needs --hub.'],
  ])('given %j', async (args, cause) => {
    expect(await refusal(newMachine(), ...args)).toContain(cause);
  });

  test('on a system that it was not made for', async () => {
    const machine = newMachine();
    write(machine.path('etc/os-release'), 'VERSION_ID="11"\nID=debian\n');
    expect(await refusal(machine, ...ON_LOOPBACK)).toContain('this is debian 11');
  });

  test.runIf(have('ss'))("when another program has the hub's port", async () => {
    const { port } = await serve('');
    const output = await refusal(
      newMachine(),
      '--hub',
      '--hub-flags',
      `--host 127.0.0.1 --port ${port} --https-port 0`,
    );
    expect(output).toContain(`Another program is using port ${port}.`);
  });

  test('when a desktop has the display', async () => {
    const machine = newMachine();
    mkdirSync(machine.path('etc/systemd/system'), { recursive: true });
    symlinkSync('lightdm.service', machine.path('etc/systemd/system/display-manager.service'));
    expect(await refusal(machine, ...SCREEN)).toContain('set-default multi-user.target');
  });
});

describe.runIf(canInstall() && have('xz'))('Node, from a stand-in for nodejs.org,', () => {
  async function installWith(checksumOf: (archive: Buffer) => string) {
    const machine = newMachine();
    const checkout = machine.checkout('1.0.0');
    for (const source of ['.npmrc', 'tsconfig.json', 'displays/empty', 'shared/empty'])
      write(join(checkout, source), '');
    write(join(machine.folder, 'node/bin/node'), '#!/bin/sh\necho "Running $1 as user $(id -u)"\nexit 1\n');
    const archive = execFileSync('tar', ['--create', '--xz', 'node'], { cwd: machine.folder });
    const name = `node-v1.2.3-linux-${process.arch}.tar.xz`;
    write(join(checkout, 'deploy/node.sha256'), `${checksumOf(archive)}  ${name}\n`);
    const { port, asked } = await serve(archive);
    Object.assign(machine.env, { NODEJS_ORG_MIRROR: `http://127.0.0.1:${port}`, no_proxy: '127.0.0.1' });
    const ran = await machine.run(join(checkout, 'deploy/install'), ['--root', machine.root, ...ON_LOOPBACK]);
    expect(asked).toEqual([`/v1.2.3/${name}`]);
    return { ...ran, made: readdirSync(machine.path('opt/servery')) };
  }

  test('is thrown away if its checksum is wrong', async () => {
    expect(await installWith(() => '0'.repeat(64))).toEqual({
      status: 1,
      output: expect.stringContaining('does not have the checksum'),
      made: [],
    });
  });

  test('runs the build, not as root, and a failed build makes no release', async () => {
    expect(await installWith((archive) => createHash('sha256').update(archive).digest('hex'))).toEqual({
      status: 1,
      output: expect.stringMatching(
        /Running deploy\/prepare.mjs as user [1-9]\d*\nThe release could not be built/,
      ),
      made: ['build', 'nodes'],
    });
  });
});
