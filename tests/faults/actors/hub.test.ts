import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { scratchFolder } from '#tests/support/engine.ts';
import { endsMidCommit } from './hub.ts';

test('a commit that is half written is told from a finished one', () => {
  const file = join(scratchFolder(), 'test.db');
  const database = new Sqlite(file);
  database.exec('pragma journal_mode = wal; pragma cache_size = 1; create table pages (page)');
  database.exec('begin; insert into pages values (zeroblob(100000))');
  expect(endsMidCommit(readFileSync(`${file}-wal`))).toBe(true);
  database.exec('commit');
  expect(endsMidCommit(readFileSync(`${file}-wal`))).toBe(false);
  database.close();
});
