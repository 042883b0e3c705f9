import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { DATABASE_FILE } from '#lan/data-folder.ts';
import { startProgram } from '#tests/support/program.ts';
import { type Proxy, startProxy } from '../proxy.ts';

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

/** The built hub as a process. It comes back on a new port each time, and its lines follow it. */
export class Hub {
  readonly databaseFile: string;
  private readonly args: string[];
  private readonly lines: Proxy[] = [];
  private starting: Promise<unknown> | undefined;
  private watcher: Worker | undefined;
  private isClosed = false;
  private running: Awaited<ReturnType<typeof startProgram>> | undefined;

  constructor(program: string, data: string) {
    this.args = [program, 'hub', '--data', data, '--host', '127.0.0.1', '--port', '0'];
    this.databaseFile = join(data, DATABASE_FILE);
  }

  async newLine(): Promise<Proxy> {
    const line = await startProxy(this.port());
    this.lines.push(line);
    return line;
  }

  async start(): Promise<void> {
    if (this.isClosed) return;
    this.starting = startProgram(this.args).then((program) => (this.running = program));
    await this.starting;
    for (const line of this.lines) line.pointAt(this.port());
  }

  /** The signal is sent before this returns its promise. */
  async kill(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    for (const line of this.lines) line.pointAt(undefined);
    await running?.stop('SIGKILL');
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

  /** What the present process has printed. */
  output(): string {
    return this.running?.output() ?? '';
  }

  /** Leaves no process behind, even when a run breaks off between a kill and the next start. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.allSettled([this.starting, this.watcher?.terminate()]);
    await this.kill();
    await Promise.all(this.lines.map((line) => line.close()));
  }

  private port(): number | undefined {
    return this.running && Number(new URL(this.running.url).port);
  }
}
