import { execFile, spawn } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { PACKAGE_ROOT } from '#core/package-root.ts';
import type { Json } from '../support/client.ts';
import { scratchFolder } from '../support/engine.ts';
import { signUp } from '../support/owner.ts';
import { uploadPhoto } from '../support/photo.ts';
import { plugIn, printed } from '../support/printing.ts';
import { watchProgram } from '../support/program.ts';
import { importFile, sample } from '../support/sheets.ts';

const SQLITE = 'node_modules/better-sqlite3';
const BINARY = `${SQLITE}/build/Release/better_sqlite3.node`;
const LOOPBACK = ['--host', '127.0.0.1', '--port', '0'];

const run = promisify(execFile);
const manifestIn = (folder: string): Json => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const bin = (folder: string) => join(folder, 'node_modules/.bin/servery');

async function start(cwd: string, command: string) {
  const child = spawn(bin(cwd), [command, ...LOOPBACK], { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  onTestFinished(() => void child.kill());
  return watchProgram(child);
}

/** The page, and every script and style that it names. */
async function expectPage(address: string) {
  const page = await (await fetch(address)).text();
  const assets = page.match(/\/assets\/[\w.-]+/g) ?? [];
  expect(assets).not.toEqual([]);
  for (const asset of assets) expect((await fetch(new URL(asset, address))).status, asset).toBe(200);
}

// Running the hub would not show this: npm happens to put a dependency's own dependencies within reach.
test('the built hub imports only packages that it declares', () => {
  const folder = join(PACKAGE_ROOT, 'dist/hub');
  const imported = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .flatMap((code) => [
      ...code.matchAll(/(?:^import (?:.* from )?|\bimport\()"((?:@[\w-]+\/)?\w[\w.-]*)["/]/gm),
    ])
    .map(([, name = '']) => name);
  expect(imported).toContain('fastify');
  expect(imported.filter((name) => !(name in manifestIn(PACKAGE_ROOT).dependencies))).toEqual([]);
});

test('the tarball installs outside the checkout, and runs a hub and the demo', async () => {
  const cwd = scratchFolder();
  // With its scripts, packing could rebuild dist under the other tests.
  const packed = await run('npm', ['pack', PACKAGE_ROOT, '--ignore-scripts', '--json'], { cwd });
  const [{ filename, files, size }]: Json = Object.values(JSON.parse(packed.stdout));
  const outsideDist = files.map(({ path }: Json) => path).filter((path: string) => !path.startsWith('dist/'));
  expect(outsideDist).toEqual(['README.md', 'package.json']);
  expect(size).toBeLessThan(5e6);

  // Compiling SQLite takes minutes, so no install script runs, and the checkout's binary stands in for the result.
  const { version } = manifestIn(join(PACKAGE_ROOT, SQLITE));
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ overrides: { 'better-sqlite3': version } }));
  await run('npm', ['install', `./${filename}`, '--ignore-scripts', '--prefer-offline', '--no-audit'], {
    cwd,
  });
  await expect(start(cwd, 'hub')).rejects.toThrow(
    /^Exited with 1: SQLite is not compiled.*npm rebuild better-sqlite3/s,
  );
  cpSync(join(PACKAGE_ROOT, BINARY), join(cwd, BINARY));

  // Each side process is a file of its own: for sheets, photos, backups, certificates and drawn tickets.
  const hub = await start(cwd, 'hub');
  const owner = await signUp(hub.url);
  expect((await importFile(owner, 'menu', sample('menu.csv'))).created).toBeGreaterThan(0);
  const dish = await owner.addItem({ title: 'Sample 饺子 فلافل', price: 5 });
  expect((await fetch(new URL(await uploadPhoto(owner, dish.id, 'red'), hub.url))).status).toBe(200);
  const printer = await plugIn(owner, { role: 'kitchen' });
  const { orderId } = await owner.send([dish.id]);
  expect((await owner.openOrder(orderId)).items).toHaveLength(1);
  expect(await printed(owner, printer)).toEqual([expect.stringContaining('[picture]')]);
  await owner.post('/backups/now');
  await expect.poll(hub.output).toContain('SHA-256 fingerprint');
  await expectPage(hub.url);
  expect(await hub.stop()).toBe(0);
  expect(existsSync(join(cwd, 'data/servery.db'))).toBe(true);

  const demo = await start(cwd, 'demo');
  await expectPage(`${demo.url}/demo`);
  expect(await demo.stop()).toBe(0);
  expect(hub.output() + demo.output()).not.toMatch(/warn|error|"level":[456]0/i);
}, 240_000);
