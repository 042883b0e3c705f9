import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/**
 * Names the build by its content, in every page and in `build.json`, so that a running screen can ask the hub
 * whether a reload would bring anything new.
 */
export function nameBuild(): Plugin {
  return {
    name: 'name-build',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const pages = Object.values(bundle).flatMap((file) =>
          file.type === 'asset' && file.fileName.endsWith('.html') ? [file] : [],
        );
        // The pages name scripts and styles by hashes that cover all that those load in turn.
        const hash = createHash('sha256');
        hash.update(readFileSync(join(this.environment.config.publicDir, 'polyfills.js')));
        for (const html of pages.map(({ source }) => String(source)).sort()) hash.update(html);
        const build = hash.digest('hex').slice(0, 16);

        for (const page of pages)
          page.source = String(page.source).replace(
            '<title>',
            `<meta name="build" content="${build}" />\n    $&`,
          );
        this.emitFile({ type: 'asset', fileName: 'build.json', source: JSON.stringify({ build }) });
      },
    },
  };
}
