// Runs the hub from source and rebuilds the screens, each again whenever a file changes. Flags go to the hub.
import { spawn } from 'node:child_process';

const watchers = [
  spawn('tsx', ['watch', '--clear-screen=false', 'hub/cli/servery.ts', 'hub', ...process.argv.slice(2)], {
    stdio: 'inherit',
  }),
  // The last build stays in place meanwhile, so that an open screen never finds its files gone.
  spawn(
    'vite',
    ['build', '--config=displays/vite.config.ts', '--watch', '--no-emptyOutDir', '--logLevel=warn'],
    {
      stdio: ['ignore', 'inherit', 'inherit'],
    },
  ),
];

let stopping = false;

function stop(exitCode: number): void {
  if (stopping) return;
  stopping = true;
  process.exitCode = exitCode;
  for (const watcher of watchers) watcher.kill();
}

for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => stop(0));
for (const watcher of watchers) watcher.on('exit', (code) => stop(code ?? 1));
