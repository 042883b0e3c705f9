import * as z from 'zod';
import { screensApi } from '#shared/api/screens.ts';
import { request } from '../api/request.ts';
import type { LiveConnection } from '../live/live-connection.ts';
import { stored } from './stored.ts';
import { UpgradeFollower } from './upgrade-follower.ts';

const CHECK_MS = 60_000;
const HANDS_OFF_MS = 3000;
const WORKER_PATIENCE_MS = 20_000;

function watchHands(): () => boolean {
  let touchedAt = -Infinity;
  let pressed = false;
  const note = ({ type }: Event): void => {
    touchedAt = performance.now();
    pressed = type === 'pointerdown';
  };
  for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'keydown'])
    addEventListener(type, note, true);
  return () => pressed || performance.now() - touchedAt < HANDS_OFF_MS;
}

/** The old worker would answer a reload with the old page. The new one must call `skipWaiting`. */
async function renewServiceWorker(): Promise<void> {
  const registration = 'serviceWorker' in navigator && (await navigator.serviceWorker.getRegistration());
  if (!registration) return;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  if (!worker) return;
  await new Promise((resolve) => {
    setTimeout(resolve, WORKER_PATIENCE_MS);
    worker.addEventListener('statechange', () => {
      if (worker.state === 'activated' || worker.state === 'redundant') resolve(null);
    });
  });
}

/**
 * Reloads the page once the hub serves another build: when `isSafe` agrees, nobody is touching the screen, and
 * the hub has just answered. `isSafe` is asked every second meanwhile, and last in the same tick as the reload.
 */
export function followUpgrades(live: LiveConnection, isSafe: () => boolean): UpgradeFollower {
  const isTouched = watchHands();
  const follower = new UpgradeFollower({
    running: document.querySelector('meta[name="build"]')?.getAttribute('content') ?? '',
    askHub: async () => (await request(screensApi.build, {})).build,
    isSafe: () => !isTouched() && isSafe(),
    prepare: renewServiceWorker,
    reload: () => location.reload(),
    reloads: stored('servery.reloads', z.object({ build: z.string(), count: z.number() }), 'sessionStorage'),
  });
  live.onLive(follower.check);
  // A build too old to read the hub's messages never goes live, and a check may fail.
  setInterval(follower.check, CHECK_MS);
  return follower;
}
