import { fork, type ChildProcess } from 'node:child_process';
import { basename, join } from 'node:path';
import * as z from 'zod';
import { PACKAGE_ROOT } from './package-root.ts';
import { Turns } from './turns.ts';

const IDLE_MS = 5000;
const JOB_TIMEOUT_MS = 30_000;
// A file that needs more than this ends its job, and not the hub's memory.
const HEAP_MB = 512;

function start(entry: string): ChildProcess {
  const fromSource = import.meta.url.endsWith('.ts');
  const file = fromSource ? join('hub', entry) : join('dist/hub', `${basename(entry, '.ts')}.js`);
  const execArgv = [`--max-old-space-size=${HEAP_MB}`, ...(fromSource ? ['--import', 'tsx'] : [])];
  return fork(join(PACKAGE_ROOT, file), { cwd: PACKAGE_ROOT, execArgv, serialization: 'advanced' });
}

/**
 * Runs jobs one at a time in a process that ends when idle. The graphics library lives there: it takes 70 MB
 * that it never gives back, and if a bad file crashes it, service goes on.
 */
export class SideProcess<Job extends object, Result> {
  private readonly turns = new Turns();
  private readonly entry: string;
  private readonly result: z.ZodType<Result>;
  private readonly jobTimeoutMs: number;
  private child: ChildProcess | null = null;
  private timer: NodeJS.Timeout | undefined;

  /** `entry` is a file under `hub/` that calls `answerJobs`, and that the build lists as an input. */
  constructor(entry: string, result: z.ZodType<Result>, jobTimeoutMs = JOB_TIMEOUT_MS) {
    this.entry = entry;
    this.result = result;
    this.jobTimeoutMs = jobTimeoutMs;
  }

  run(job: Job): Promise<Result> {
    return this.turns.take('job', async () => {
      const child = this.child?.connected ? this.child : start(this.entry);
      this.hold(child, true, this.jobTimeoutMs);
      try {
        const reply = await new Promise((resolve, reject) => {
          child.removeAllListeners('exit').removeAllListeners('error');
          child.once('message', resolve).on('error', reject);
          child.once('exit', (code, signal) =>
            reject(new Error(`${this.entry} ended with ${signal ?? code}`)),
          );
          child.send(job);
        });
        return z.object({ result: this.result }).parse(reply).result;
      } finally {
        this.hold(child, false, IDLE_MS);
      }
    });
  }

  /** A job that is under way fails. */
  kill(): void {
    this.child?.kill('SIGKILL');
  }

  /** An idle child does not keep the server from stopping, and ends by itself when the server does. */
  private hold(child: ChildProcess, isBusy: boolean, forMs: number): void {
    this.child = child;
    for (const handle of [child, child.channel]) handle?.[isBusy ? 'ref' : 'unref']();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.child = null;
      child.kill('SIGKILL');
    }, forMs).unref();
  }
}

/** The other end. A job that throws ends the process, and with it that job alone. */
export function answerJobs<Job>(answer: (job: Job) => unknown): void {
  process.on(
    'message',
    (job: Job) => void Promise.resolve(answer(job)).then((result) => process.send?.({ result })),
  );
}
