import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    /** Absent when the tests run on SQLite. */
    postgresUrl?: string;
  }
}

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

/** A throwaway server on a socket of its own, for as long as the tests run. */
export function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'servery-pg-'));
  const user = unprivileged();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (name: string, ...args: string[]) =>
    execFileSync(join(findPostgres() ?? '', name), ['-D', join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
      stdio: 'pipe',
    });

  run('initdb', '--username=servery', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  run(
    'pg_ctl',
    'start',
    '--wait',
    '--log',
    join(folder, 'log'),
    '-o',
    `-k ${folder} -c listen_addresses= -c fsync=off`,
  );
  project.provide('postgresUrl', `postgres://servery@localhost/postgres?host=${folder}`);

  return () => {
    run('pg_ctl', 'stop', '--mode=immediate');
    rmSync(folder, { recursive: true, force: true });
  };
}
