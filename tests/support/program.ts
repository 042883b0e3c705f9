import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { PACKAGE_ROOT } from '#core/package-root.ts';

export const SERVERY = join(PACKAGE_ROOT, 'dist/hub/servery.js');

// A test's server ends before V8's background threads repay the cores they take from other tests.
// The benchmarks and the long fault run keep them.
const isInTest = process.env.VITEST ?? process.env.TEST_WORKER_INDEX;
const V8_FLAGS = isInTest ? ['--no-opt', '--single-threaded-gc'] : [];

/** Starts a Node program and waits for it to say "ready at" an address. Rejects with its output if it exits. */
export function startProgram(args: string[], env = process.env) {
  return watchProgram(
    spawn(process.execPath, [...V8_FLAGS, ...args], { env, stdio: ['ignore', 'pipe', 'pipe'] }),
  );
}

export async function watchProgram(child: ChildProcessByStdio<null, Readable, Readable>) {
  const exited = once(child, 'close');
  let output = '';
  child.stderr.on('data', (data: Buffer) => (output += data.toString()));
  const url = await new Promise<string>((resolve, reject) => {
    let ready: string | undefined;
    child.stdout.on('data', (data: Buffer) => {
      output += data.toString();
      ready ??= /ready at (\S+)\n/.exec(output)?.[1];
      if (ready) resolve(ready);
    });
    void exited.then(([code]) => reject(new Error(`Exited with ${code}: ${output}`)));
  });
  return {
    url,
    pid: child.pid ?? 0,
    output: () => output,
    hasExited: () => child.exitCode !== null || child.signalCode !== null,
    /** Resolves to the exit code. */
    async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/** The built hub, as an owner runs it, perhaps on a computer whose clock says another instant. */
export function startHubProgram(data: string, port: number | string = 0, computerSays?: string) {
  return startProgram([
    ...(computerSays ? [`--import=${new URL(`wrong-date.mjs?${computerSays}`, import.meta.url).href}`] : []),
    SERVERY,
    'hub',
    '--data',
    data,
    '--host',
    '127.0.0.1',
    '--port',
    String(port),
    '--allow-host',
    'hub.test',
  ]);
}

interface CloudSettings {
  port?: number | string;
  /** All the environment that it gets, so that no test meets a developer's own database, mail or Stripe. */
  env?: Record<string, string>;
  args?: string[];
}

/** One node of the built cloud: on SQLite in `data`, unless `env` has a DATABASE_URL. */
export function startCloudProgram(data: string, { port = 0, env = {}, args = [] }: CloudSettings = {}) {
  const listening = ['--host', '127.0.0.1', '--port', String(port)];
  return startProgram([SERVERY, 'cloud', '--data', data, ...listening, ...args], env);
}
