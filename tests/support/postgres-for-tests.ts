import type { TestProject } from 'vitest/node';
import { startPostgres } from './postgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Absent when the tests run on SQLite. */
    postgresUrl?: string;
  }
}

/** One server for as long as the tests run. */
export async function setup(project: TestProject) {
  const { url, remove } = await startPostgres({ durable: false });
  project.provide('postgresUrl', url);
  return remove;
}
