import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { PACKAGE_ROOT } from '#core/package-root.ts';

const STAND_INS = join(PACKAGE_ROOT, 'tests/deploy/stand-ins');
const MIGRATIONS = 'hub/core/db/migrations';

/** Whether these tools are here, with `root` for being root. Under CI, the lack of one is a failure. */
export function have(...needs: string[]) {
  const missing = needs.filter((need) =>
    need === 'root' ? process.getuid?.() !== 0 : spawnSync('sh', ['-c', `command -v ${need}`]).status !== 0,
  );
  if (missing.length === 0) return true;
  if (process.env.CI) throw new Error(`The tests of deploy/ need ${missing.join(', ')}.`);
  console.warn(`Some tests of deploy/ are skipped, for want of ${missing.join(', ')}.`);
  return false;
}

export const canInstall = () => have('root', 'systemd-sysusers', 'setpriv', 'curl', 'dpkg');

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export interface Ran {
  status: number | null;
  output: string;
}

interface Changes {
  /** It has one more migration. */
  newFormat?: boolean;
  /** It opens the data, and then fails to listen. */
  broken?: boolean;
}

function rewriteBuild(checkout: string, pattern: RegExp, replacement: string) {
  const files = fs
    .readdirSync(join(checkout, 'dist/hub'), { recursive: true, encoding: 'utf8' })
    .map((name) => join(checkout, 'dist/hub', name))
    .filter((file) => file.endsWith('.js') && pattern.test(fs.readFileSync(file, 'utf8')));
  if (files.length === 0) throw new Error(`The build no longer has ${pattern}.`);
  for (const file of files)
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(pattern, replacement));
}

/** An empty root to install into, with stand-ins for systemctl and journalctl. */
export class ScratchMachine {
  readonly folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'servery-deploy-')));
  readonly root = join(this.folder, 'root');
  readonly env: NodeJS.ProcessEnv = {
    ...process.env,
    PATH: `${STAND_INS}:${process.env.PATH}`,
    SCRATCH_ROOT: this.root,
    SYSTEMCTL: join(STAND_INS, 'systemctl'),
    JOURNALCTL: join(STAND_INS, 'journalctl'),
  };

  constructor() {
    // The services run as users of their own.
    fs.chmodSync(this.folder, 0o755);
    for (const folder of [this.root, `${this.root}.run`]) fs.mkdirSync(folder);
  }

  path(inside: string) {
    return join(this.root, inside);
  }

  /** This checkout's build, as another release. */
  checkout(version: string, { newFormat, broken }: Changes = {}) {
    const checkout = join(this.folder, `checkout-${version}`);
    fs.mkdirSync(checkout);
    const parts = ['deploy', 'dist', 'package.json', 'package-lock.json', MIGRATIONS];
    execFileSync('cp', ['--recursive', '--parents', ...parts, checkout], { cwd: PACKAGE_ROOT });
    fs.symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(checkout, 'node_modules'));
    const manifest = join(checkout, 'package.json');
    fs.writeFileSync(
      manifest,
      JSON.stringify({ ...JSON.parse(fs.readFileSync(manifest, 'utf8')), version }, null, 2),
    );
    if (newFormat) {
      rewriteBuild(checkout, /(MIGRATIONS = \[[^\]]*)]/, '$1, () => ["create table newer (id text)"]]');
      fs.writeFileSync(join(checkout, MIGRATIONS, '999-newer.ts'), '');
    }
    if (broken) rewriteBuild(checkout, /const port = await listen\(/, 'throw new Error("Sample fault"); $&');
    return checkout;
  }

  /** `answer` is called when it asks, and gives what is typed. Its pid is in $ROOT.run/pid. */
  async run(program: string, args: string[], answer?: () => Promise<string> | string): Promise<Ran> {
    const child = spawn(program, args, { env: this.env, cwd: this.folder });
    fs.writeFileSync(`${this.root}.run/pid`, String(child.pid));
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (data: Buffer) => {
        output += data.toString();
        if (data.includes('type yes:'))
          void Promise.resolve(answer?.()).then((typed) => child.stdin.end(typed));
      });
    const [status] = await once(child, 'close');
    return { status, output };
  }

  install(checkout: string, ...args: string[]) {
    return this.run(join(checkout, 'deploy/install'), ['--root', this.root, '--prebuilt', ...args]);
  }

  servery(args: string[], answer?: () => Promise<string> | string) {
    return this.run(this.path('usr/local/bin/servery'), args, answer);
  }

  /** Kills the next command outright, as a power cut would, once it has done this to the hub. */
  cutPowerAfter(step: 'stop' | 'restart') {
    fs.writeFileSync(`${this.root}.run/after-${step}-servery-hub`, 'kill -9 "$(<"$SCRATCH_ROOT.run/pid")"');
  }

  systemctl(...args: string[]) {
    return execFileSync(join(STAND_INS, 'systemctl'), args, { env: this.env, encoding: 'utf8' }).trim();
  }

  /** The version that `current` or `previous` leads to. */
  version(link = 'current') {
    return basename(fs.readlinkSync(this.path(`opt/servery/${link}`))).split('-')[0];
  }

  /** Every file with its inode and time of change, but for the data, which the services themselves write. */
  listing() {
    const args = ['.', '-path', './var/lib/servery*', '-prune', '-o', '-printf', '%p %i %C@\n'];
    return execFileSync('find', args, { cwd: this.root, encoding: 'utf8', maxBuffer: Infinity }).split('\n');
  }

  remove() {
    for (const part of ['kiosk', 'hub']) this.systemctl('stop', `servery-${part}`);
    fs.rmSync(this.folder, { recursive: true, force: true });
  }
}
