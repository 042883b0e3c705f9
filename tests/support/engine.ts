import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { inject, onTestFinished } from 'vitest';
import type { Engine } from '#core/db/engine.ts';
import { openPostgres } from '#core/db/postgres.ts';
import { openSqlite } from '#core/db/sqlite.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'servery-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Makes an empty database on the engine under test. The result opens it, as often as a test restarts. */
export async function emptyDatabase(): Promise<() => Engine> {
  const url = inject('postgresUrl');
  if (!url) {
    const file = join(scratchFolder(), 'servery.db');
    return () => openSqlite(file);
  }
  const schema = `test_${randomBytes(6).toString('hex')}`;
  const admin = new pg.Client(url);
  await admin.connect();
  await admin.query(`create schema ${schema}`);
  await admin.end();
  return () => openPostgres(`${url}&options=${encodeURIComponent(`-c search_path=${schema}`)}`);
}
