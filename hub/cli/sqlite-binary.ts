import { createRequire } from 'node:module';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { CannotStart } from '#core/cannot-start.ts';

/**
 * npm may have been told not to run install scripts, or Node may have been upgraded since. Left to the first
 * database that is opened, either would read as a stack trace or as damaged data.
 */
export function checkSqlite(): void {
  try {
    new Sqlite(':memory:').close();
  } catch (error) {
    const manifest = createRequire(import.meta.url).resolve('better-sqlite3/package.json');
    const cause = String(error).replace(/ Tried:.*/s, '');
    throw new CannotStart(
      [
        `SQLite is not compiled for this Node (${process.version}). To compile it, which takes a few minutes:`,
        '',
        `  cd "${join(manifest, '../../..')}" && npm rebuild better-sqlite3 --ignore-scripts=false`,
        '',
        'That may need Python, make and a C++ compiler (apt install python3 build-essential).',
        'If package.json there denies better-sqlite3 under "allowScripts", allow it first.',
        '',
        cause,
      ].join('\n'),
    );
  }
}
