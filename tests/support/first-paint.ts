import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PACKAGE_ROOT } from '#core/package-root.ts';

const SCREENS = join(PACKAGE_ROOT, 'dist/screens');

/** In bytes of gzipped JavaScript, by the app's folder. */
export const FIRST_PAINT_BUDGETS = {
  pos: 230_000,
  kitchen: 140_000,
  'status-board': 140_000,
  customer: 140_000,
  'site/qr-menu': 110_000,
};

export type App = keyof typeof FIRST_PAINT_BUDGETS;

/** Every script that the built page names: its own, and all that they import before they can run. */
export function firstPaintScripts(app: App): string[] {
  const page = readFileSync(join(SCREENS, app, 'index.html'), 'utf8');
  return Array.from(page.matchAll(/(?:src|href)="([^"]+\.js)"/g), ([, path]) => path);
}

/** Gzipped file by file, as the hub sends them. */
export function firstPaintBytes(app: App): number {
  return firstPaintScripts(app)
    .map((path) => gzipSync(readFileSync(join(SCREENS, path)), { level: 9 }).length)
    .reduce((sum, bytes) => sum + bytes);
}
