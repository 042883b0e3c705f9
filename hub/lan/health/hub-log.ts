import { isDiskFull } from '#core/disk-full.ts';
import type { ServerOptions } from '#core/server.ts';

const DISK_FULL_EVERY_MS = 60 * 60 * 1000;

/** The log may be on the very disk that is full: it does not harp on that, and losing a line stops nothing. */
export function hubLog(): ServerOptions['logger'] {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  let quietUntil = -Infinity;
  return {
    level: 'warn',
    stream: process.stdout,
    hooks: {
      logMethod(line, log): void {
        const [about]: unknown[] = line;
        if (about instanceof Object && 'err' in about && isDiskFull(about.err)) {
          if (performance.now() < quietUntil) return;
          quietUntil = performance.now() + DISK_FULL_EVERY_MS;
        }
        log.apply(this, line);
      },
    },
  };
}
