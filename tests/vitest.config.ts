import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { findPostgres } from './support/postgres.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const onBothEngines = ['hub/{core,restaurant,cloud,sync}/**/*.test.ts', 'tests/api/**/*.test.ts'];
// What only a hub does never meets PostgreSQL.
const onSqliteAlone = ['hub/{lan,cli}/**/*.test.ts', 'tests/{deploy,faults,network,released}/**/*.test.ts'];
const serverTests = {
  // Each test builds a hub of its own, so a worker need not import the server again for every file.
  isolate: false,
  setupFiles: ['tests/support/cheap-hashes.ts'],
  unstubEnvs: true,
  testTimeout: 120_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000, interval: 20 } },
};

const hasPostgres = findPostgres() !== null;
if (!hasPostgres && process.env.REQUIRE_POSTGRES)
  throw new Error('PostgreSQL is required, but initdb was not found.');
if (!hasPostgres)
  console.warn("PostgreSQL's programs are not installed, so the API tests run on SQLite alone.");

const postgres = {
  name: 'postgres',
  include: onBothEngines,
  globalSetup: 'tests/support/postgres-for-tests.ts',
  ...serverTests,
};

export default defineConfig({
  root,
  test: {
    // More than there are cores: many tests wait for a timer, a socket or the disk.
    maxWorkers: availableParallelism() + 1,
    projects: [
      { root, test: { name: 'unit', include: ['{shared,displays}/**/*.test.ts'], isolate: false } },
      {
        root,
        test: {
          name: 'sqlite',
          include: [...onBothEngines, ...onSqliteAlone],
          ...serverTests,
        },
      },
      ...(hasPostgres ? [{ root, test: postgres }] : []),
    ],
  },
});
