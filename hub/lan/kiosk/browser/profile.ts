import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { OWNER_ONLY } from '#lan/backups/disk.ts';

const FLAGS = [
  '--kiosk',
  '--autoplay-policy=no-user-gesture-required',
  // Nobody is there to answer a question.
  '--no-first-run',
  '--no-default-browser-check',
  '--noerrdialogs',
  '--hide-crash-restore-bubble',
  '--disable-search-engine-choice-screen',
  '--password-store=basic',
  '--check-for-update-interval=31536000',
  '--disable-features=Translate,MediaRouter,OptimizationHints,AutofillServerCommunication,NetworkTimeServiceQuerying',
  // It needs nothing but localhost.
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-domain-reliability',
  '--disable-breakpad',
  '--disable-sync',
  '--no-pings',
  '--no-proxy-server',
  // A wet hand must not zoom the page, or swipe it away.
  '--disable-pinch',
  '--overscroll-history-navigation=0',
  // Unlike a debugging port, a pipe is open to no other program, and the browser ends when the agent does.
  '--remote-debugging-pipe',
];

export function browserArguments(profile: string, url: string, windowSize?: string): string[] {
  return [
    ...FLAGS,
    `--user-data-dir=${profile}`,
    ...(process.env.WAYLAND_DISPLAY ? ['--ozone-platform=wayland'] : []),
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...(windowSize ? ['--window-position=0,0', `--window-size=${windowSize}`] : []),
    `${url}/`,
  ];
}

const section = z.looseObject({}).catch({});
const preferences = z.looseObject({ profile: section, translate: section, autofill: section });

function readPreferences(file: string): z.output<typeof preferences> {
  try {
    return preferences.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return { profile: {}, translate: {}, autofill: {} };
  }
}

/** Clears what a power cut leaves behind, and turns off the prompts that no flag does. */
export function prepareProfile(profile: string): void {
  mkdirSync(join(profile, 'Default'), { recursive: true, mode: OWNER_ONLY.folder });
  // It holds the computer's name, and after a change of name Chromium would take it for another computer's.
  rmSync(join(profile, 'SingletonLock'), { force: true });
  const file = join(profile, 'Default/Preferences');
  const old = readPreferences(file);
  const quiet = {
    ...old,
    profile: { ...old.profile, exit_type: 'Normal' },
    translate: { ...old.translate, enabled: false },
    autofill: { ...old.autofill, profile_enabled: false, credit_card_enabled: false },
    credentials_enable_service: false,
  };
  writeFileSync(file, JSON.stringify(quiet), { mode: OWNER_ONLY.file });
}
