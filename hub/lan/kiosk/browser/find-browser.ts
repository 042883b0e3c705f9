import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, join, resolve } from 'node:path';
import { CannotStart } from '#core/cannot-start.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

const placesOf = (name: string): string[] =>
  name === basename(name)
    ? (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))
    : [resolve(name)];

/** The browser to run, once it is clear that there is one, and a display for it. */
export function findBrowser(given?: string): string {
  const program = (given ? [given] : NAMES).flatMap(placesOf).find(isProgram);
  if (!program)
    throw new CannotStart(
      given
        ? `There is no program at ${given}, which --browser names.`
        : 'Chromium is not installed. Install it (sudo apt install chromium), or name it with --browser.',
    );
  // A program that was named may bring a display of its own, as one that starts cage does.
  if (!given && process.platform === 'linux' && !process.env.WAYLAND_DISPLAY && !process.env.DISPLAY)
    throw new CannotStart(
      'There is no display: neither WAYLAND_DISPLAY nor DISPLAY is set. Run this from a desktop or under cage (cage -- servery kiosk ...), or give --no-browser.',
    );
  return program;
}
