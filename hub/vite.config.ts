import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  // Bundled, these load as a few shaken files instead of hundreds, which saves memory and start-up time.
  // They are devDependencies, but for zod, which the installer imports too.
  ssr: {
    noExternal: [
      'kysely',
      'zod',
      'xstate',
      /^temporal-/,
      'uuid',
      'lru-cache',
      /^@peculiar\//,
      'asn1js',
      'tsyringe',
      'tslib',
      'reflect-metadata',
    ],
  },
  build: {
    ssr: true,
    // The command, and the side processes that it starts.
    rolldownOptions: {
      input: [
        'cli/servery.ts',
        'lan/backups/copy-room.ts',
        'lan/identity/signing-room.ts',
        'restaurant/imports/reading-room.ts',
        'restaurant/photos/darkroom.ts',
        'lan/printers/thermal/raster.ts',
      ],
    },
    outDir: '../dist/hub',
    emptyOutDir: true,
    target: 'node20',
    reportCompressedSize: false,
  },
});
