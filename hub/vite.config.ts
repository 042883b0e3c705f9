import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  build: {
    ssr: 'cli/servery.ts',
    outDir: '../dist/hub',
    emptyOutDir: true,
    target: 'node20',
    reportCompressedSize: false,
  },
});
