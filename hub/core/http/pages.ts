import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { screensApi } from '#shared/api/screens.ts';
import { Refusal } from '#shared/refusal.ts';
import { CLOUD_MARK, type ServerRole } from '#shared/server-role.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import type { Api } from './api.ts';
import { refuseUnknownRoute } from './errors.ts';

const SCREENS_FOLDER = join(PACKAGE_ROOT, 'dist/screens');

/** An address's first part, and the app built for it. Every other page is the back office's. */
const APPS = new Map([
  ['pos', 'pos'],
  ['kitchen', 'kitchen'],
  ['board', 'status-board'],
  ['customer', 'customer'],
  ['print-receipt', 'pos/print'],
  ['print-token', 'pos/print'],
]);

const FILE = /^\/(?:(?:assets|sample)\/)?[\w-][\w.-]*\.\w+$/;

export interface Page {
  status: number;
  html: string;
}

/** Answers the page at a path, which has no trailing slash, or leaves the path to others. */
type Renderer = (path: string, request: FastifyRequest) => Promise<Page | undefined>;

/** For pages that are written for each request. */
export type Pages = Set<Renderer>;

export function readBuilt(file: string): Promise<string> {
  return readFile(join(SCREENS_FOLDER, file), 'utf8').catch(() => {
    throw new Refusal(404, 'The screens have not been built. Run npm run build.');
  });
}

async function render(pages: Pages, path: string, request: FastifyRequest): Promise<Page | undefined> {
  for (const renderer of pages) {
    const page = await renderer(path.replace(/(?<=.)\/$/, ''), request);
    if (page) return page;
  }
  return undefined;
}

export async function servePages(app: FastifyInstance, role: ServerRole): Promise<Pages> {
  const pages: Pages = new Set();
  await app.register(fastifyStatic, { root: SCREENS_FOLDER, serve: false, preCompressed: true });

  app.get('/*', { schema: { hide: true }, config: { access: 'public' } }, async (request, reply) => {
    const [path = '/'] = request.url.split('?');
    const [, first = ''] = path.toLowerCase().split('/');
    if (first === 'api') return refuseUnknownRoute(request);
    // Built files carry their hash in their name. Everything else is checked on each load.
    if (FILE.test(path))
      return reply.sendFile(path, first === 'assets' ? { immutable: true, maxAge: '1y' } : {});
    const file = `${APPS.get(first) ?? 'back-office'}/index.html`;
    const page = await render(pages, path, request);
    if (!page && role === 'hub') return reply.sendFile(file);
    const html = page?.html ?? (await readBuilt(file));
    return reply
      .code(page?.status ?? 200)
      .type('text/html; charset=utf-8')
      .header('Cache-Control', 'no-cache')
      .send(role === 'cloud' ? html.replace('<html', `<html ${CLOUD_MARK}`) : html);
  });
  return pages;
}

/** Read afresh each time, as the pages are: the answer is what a reload would bring. */
export function serveBuildName(api: Api): void {
  api.direct(screensApi.build, async () => {
    const named = await readBuilt('build.json');
    return screensApi.build.reply.parse(JSON.parse(named));
  });
}
