import { readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import * as z from 'zod';
import { CannotStart } from '#core/cannot-start.ts';
import { PACKAGE_ROOT } from '#core/package-root.ts';

const BUILT = join(PACKAGE_ROOT, 'dist/screens');
const PAGE = 'kiosk/index.html';
const TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};
const PAGE_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'self'; img-src data:; frame-ancestors 'none'",
};

const names = z.array(z.string()).default([]);
const buildManifest = z.record(
  z.string(),
  z.object({ file: z.string(), css: names, assets: names, imports: names }),
);

/** The agent's page and all it loads, read once, so that an upgrade under a running agent does not break it. */
export class OwnPage {
  private readonly html: Buffer;
  private readonly files = new Map<string, Buffer>();

  constructor() {
    try {
      this.html = readFileSync(join(BUILT, PAGE));
    } catch {
      throw new CannotStart('The screens have not been built. Run npm run build.');
    }
    const chunks = buildManifest.parse(JSON.parse(readFileSync(join(BUILT, '.vite/manifest.json'), 'utf8')));
    const reached = new Set([PAGE]);
    for (const name of reached) {
      const chunk = chunks[name];
      if (!chunk) throw new Error(`The build has no ${name}.`);
      for (const file of [chunk.file, ...chunk.css, ...chunk.assets])
        this.files.set(`/${file}`, readFileSync(join(BUILT, file)));
      for (const next of chunk.imports) reached.add(next);
    }
  }

  send(response: ServerResponse, status: number): void {
    response.writeHead(status, PAGE_HEADERS).end(this.html);
  }

  /** False when the file is not the page's. Names hold a hash, so a hub's file of the same name is the same. */
  sendFile(response: ServerResponse, path: string): boolean {
    const file = this.files.get(path);
    if (!file) return false;
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response
      .writeHead(200, { 'content-type': type, 'cache-control': 'max-age=31536000, immutable' })
      .end(file);
    return true;
  }
}
