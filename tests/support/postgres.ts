import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';

/** The folder that holds PostgreSQL's programs. Debian keeps them off the PATH. */
export function findPostgres() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const folders = [...debian, ...(process.env.PATH ?? '').split(delimiter)];
  return (
    folders.find((folder) => ['initdb', 'pg_ctl'].every((name) => existsSync(join(folder, name)))) ?? null
  );
}

/** PostgreSQL will not run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** A throwaway server on a socket of its own. A `durable` one waits for the disk at each commit, as a real one does. */
export async function startPostgres({ durable }: { durable: boolean }) {
  // /tmp may be in memory, where a commit costs nothing.
  const parent = durable && existsSync('/var/tmp') ? '/var/tmp' : tmpdir();
  const folder = mkdtempSync(join(parent, 'servery-pg-'));
  const [data, log] = [join(folder, 'data'), join(folder, 'log')];
  const user = unprivileged();
  if (user) chownSync(folder, user.uid, user.gid);
  const command = (name: string, ...args: string[]) =>
    [join(findPostgres() ?? '', name), ['-D', data, ...args], { ...user, cwd: folder }] as const;
  const run = (...words: Parameters<typeof command>) => promisify(execFile)(...command(...words));
  const settings = `-k ${folder} -c listen_addresses= -c fsync=${durable ? 'on' : 'off'}`;
  const pidFile = join(data, 'postmaster.pid');

  const server = {
    url: `postgres://servery@localhost/postgres?host=${folder}`,
    /** Of the process that all its others descend from. */
    pid: () => parseInt(readFileSync(pidFile, 'utf8')),
    start: () => run('pg_ctl', 'start', '--wait', '--log', log, '-o', settings),
    /** With no checkpoint, so that the next start must recover from the log. */
    crash: () => run('pg_ctl', 'stop', '--mode=immediate'),
    /** Stops it and deletes its data. Synchronous, because it also runs as this process exits. */
    remove(this: void) {
      process.off('exit', server.remove);
      if (existsSync(pidFile)) execFileSync(...command('pg_ctl', 'stop', '--mode=immediate'));
      rmSync(folder, { recursive: true, force: true });
    },
  };
  process.on('exit', server.remove);
  await run('initdb', '--username=servery', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  await server.start();
  return server;
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;
