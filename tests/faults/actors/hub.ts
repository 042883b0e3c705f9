import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { DATABASE_FILE } from '#lan/data-folder.ts';
import { startProgram } from '#tests/support/program.ts';
import { Process } from './process.ts';

// On a thread of its own: a commit is over long before the busy main thread would hear of it.
const KILL_ON_WRITE = `
  const { log, pid } = require('node:worker_threads').workerData;
  const watcher = require('node:fs').watch(log, () => {
    watcher.close();
    process.kill(pid, 'SIGKILL');
  });`;

/** Whether SQLite's write-ahead log ends in pages that no commit follows. */
export function endsMidCommit(log: Buffer): boolean {
  if (log.length < 32) return false;
  const salt = log.subarray(16, 24);
  const frameSize = 24 + log.readUInt32BE(8);
  let torn = false;
  for (let at = 32; log.subarray(at + 8, at + 16).equals(salt); at += frameSize)
    torn = log.readUInt32BE(at + 4) === 0 || at + frameSize > log.length;
  return torn;
}

/** The built hub. */
export class Hub extends Process {
  readonly databaseFile: string;
  private watcher: Worker | undefined;

  constructor(program: string, data: string) {
    super(() => startProgram([program, 'hub', '--data', data, '--host', '127.0.0.1', '--port', '0']));
    this.databaseFile = join(data, DATABASE_FILE);
  }

  /** Kills it as it next writes to its database. Answers whether that left a commit half written. */
  async killAtNextWrite(): Promise<boolean> {
    if (!this.running) throw new Error('The hub is not running.');
    const log = `${this.databaseFile}-wal`;
    const workerData = { log, pid: this.running.pid };
    this.watcher = new Worker(KILL_ON_WRITE, { eval: true, execArgv: [], workerData });
    await once(this.watcher, 'exit');
    await this.kill();
    return endsMidCommit(readFileSync(log));
  }

  override async close(): Promise<void> {
    await Promise.allSettled([this.watcher?.terminate(), super.close()]);
  }
}
