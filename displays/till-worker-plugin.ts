import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import * as z from 'zod';

const PAGE = 'pos/index.html';

const names = z.array(z.string()).default([]);
const buildManifest = z.record(
  z.string(),
  z.object({ file: z.string(), css: names, assets: names, imports: names, dynamicImports: names }),
);

/** The till's page, and all that it loads at once or later. */
function tillFiles(outDir: string): Set<string> {
  const chunks = buildManifest.parse(JSON.parse(readFileSync(join(outDir, '.vite/manifest.json'), 'utf8')));
  const files = new Set([PAGE, 'polyfills.js', 'icon.svg', 'till.webmanifest']);
  const reached = new Set([PAGE]);
  for (const name of reached) {
    const chunk = chunks[name];
    if (!chunk) throw new Error(`The build has no ${name}.`);
    for (const file of [chunk.file, ...chunk.css, ...chunk.assets]) files.add(file);
    for (const next of [...chunk.imports, ...chunk.dynamicImports]) reached.add(next);
  }
  return files;
}

/** Builds the till's service worker. The till registers it and links its manifest, so no other page gets either. */
export function tillWorker(outDir: string): PluginOption {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'pos/offline',
    filename: 'till-worker.ts',
    injectRegister: false,
    manifest: false,
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**/*'],
      manifestTransforms: [
        (built) => {
          const wanted = tillFiles(outDir);
          return { manifest: built.filter(({ url }) => wanted.has(url)) };
        },
      ],
    },
  });
}
