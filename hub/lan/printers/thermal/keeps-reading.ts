import { connect } from 'node:net';
import type { Line } from './visit.ts';

// A printer passes over NUL.
const NOTHING = Buffer.alloc(32 * 1024);
// More than the two ends' buffers hold between them, even on loopback.
const BEYOND_BUFFERS = 12 * 1024 * 1024;
// Once could be a stall of our own, during which the buffers grew.
const REFILLS = 2;

/**
 * Whether anything reads at the other end. TCP acknowledges a small job whether or not it is read, so the only way
 * to ask is to fill the buffers, and see whether room appears in them.
 */
export function keepsReading({ host, port, patienceMs, signal }: Line): Promise<boolean> {
  if (signal.aborted) return Promise.resolve(false);
  return new Promise((resolve) => {
    const socket = connect({ host, port });
    const started = performance.now();
    let isReading = false;
    let written = 0;
    let refills = 0;

    // A reset, so that what is still in our buffer is not sent after all.
    function stop(): void {
      if (socket.connecting) socket.destroy();
      else if (!socket.destroyed) socket.resetAndDestroy();
    }
    const timer = setTimeout(stop, patienceMs);

    function pour(): void {
      if (socket.destroyed) return;
      const pouredAt = performance.now();
      socket.write(NOTHING, (error) => {
        if (error || socket.destroyed) return;
        written += NOTHING.length;
        // Room that took long to appear, well after the buffers had their chance to grow, was made by reading.
        const now = performance.now();
        if (now - pouredAt > patienceMs / 100 && now - started > patienceMs / 3) refills++;
        isReading = written > BEYOND_BUFFERS || refills >= REFILLS;
        if (isReading) stop();
        else pour();
      });
    }

    socket.on('connect', pour);
    socket.on('error', () => socket.destroy());
    socket.on('close', () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
      resolve(isReading);
    });
    signal.addEventListener('abort', stop);
  });
}
