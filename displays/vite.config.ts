import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { nameBuild } from './name-build.ts';
import { SHARED_CHUNKS } from './shared-chunks.ts';
import { tillWorker } from './till-worker-plugin.ts';
import { withoutJsonSchema } from './without-json-schema.ts';

const root = fileURLToPath(new URL('.', import.meta.url));
const outDir = join(root, '../dist/screens');
const APPS = ['pos', 'pos/print', 'kitchen', 'status-board', 'customer', 'back-office', 'demo', 'kiosk'];
// A guest downloads one page, not the site.
const SITE_PAGES = readdirSync(join(root, 'site'))
  .map((page) => `site/${page}`)
  .filter((page) => existsSync(join(root, page, 'index.html')));

/** Compresses once, at build time, so that the hub never does. */
const gzipBeside: Plugin = {
  name: 'gzip-beside',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }));
    }
  },
};

export default defineConfig({
  root,
  plugins: [react(), withoutJsonSchema(), nameBuild(), gzipBeside, tillWorker(outDir)],
  css: { modules: { localsConvention: 'camelCaseOnly' } },
  build: {
    outDir,
    emptyOutDir: true,
    // What TVs still ship. public/polyfills.js adds the functions it lacks.
    target: 'chrome69',
    manifest: true,
    reportCompressedSize: false,
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: [...APPS, ...SITE_PAGES].map((app) => join(root, app, 'index.html')),
      output: { codeSplitting: SHARED_CHUNKS },
    },
  },
});
