import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { FIRST_PAINT_BUDGETS, firstPaintBytes, type App } from '../support/first-paint.ts';
import { benchFolder } from './contenders.ts';
import type { Figure } from './figures.ts';

const NAMES: Record<App, string> = {
  pos: 'till',
  kitchen: 'kitchen',
  'status-board': 'board',
  customer: 'customer display',
  'site/qr-menu': 'QR menu',
};

/** A React page that says one word, built for the same browsers. */
async function bareReactBytes() {
  const root = benchFolder();
  const input = join(root, 'main.js');
  writeFileSync(
    input,
    "import { createRoot } from 'react-dom/client'; createRoot(document.body).render('Hello');",
  );
  const built = await build({
    root,
    configFile: false,
    logLevel: 'error',
    build: { write: false, target: 'chrome69', rolldownOptions: { input } },
  });
  return gzipSync((built as Rolldown.RolldownOutput).output[0].code, { level: 9 }).length;
}

export async function scriptSizes(): Promise<Figure[]> {
  const floor = { value: (await bareReactBytes()) / 1000 };
  return (Object.keys(NAMES) as App[]).map((app) => ({
    what: `Gzipped JavaScript for first paint, ${NAMES[app]}`,
    unit: 'kB',
    ours: { value: firstPaintBytes(app) / 1000 },
    floor,
    target: { value: FIRST_PAINT_BUDGETS[app] / 1000 },
  }));
}
