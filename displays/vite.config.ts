import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const root = fileURLToPath(new URL('.', import.meta.url));
const APPS = ['pos', 'pos/print', 'kitchen', 'status-board', 'customer', 'back-office', 'demo'];

export default defineConfig({
  root,
  plugins: [react()],
  css: { modules: { localsConvention: 'camelCaseOnly' } },
  build: {
    outDir: '../dist/screens',
    emptyOutDir: true,
    // What TVs still ship. public/polyfills.js adds the functions it lacks.
    target: 'chrome69',
    manifest: true,
    reportCompressedSize: false,
    assetsInlineLimit: 0,
    rolldownOptions: { input: APPS.map((app) => join(root, app, 'index.html')).filter(existsSync) },
  },
});
