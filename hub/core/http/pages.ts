import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { screensApi } from '#shared/api/screens.ts';
import { Refusal } from '#shared/refusal.ts';
import { CLOUD_MARK, type ServerRole } from '#shared/server-role.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import type { Api } from './api.ts';
import { refuseUnknownRoute } from './errors.ts';

export const SCREENS_FOLDER = join(PACKAGE_ROOT, 'dist/screens');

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

function readBuilt(file: string): Promise<string> {
  return readFile(join(SCREENS_FOLDER, file), 'utf8').catch(() => {
    throw new Refusal(404, 'The screens have not been built. Run npm run build.');
  });
}

async function sendMarkedAsClouds(reply: FastifyReply, page: string): Promise<FastifyReply> {
  const html = (await readBuilt(page)).replace('<html', `<html ${CLOUD_MARK}`);
  return reply.type('text/html; charset=utf-8').header('Cache-Control', 'no-cache').send(html);
}

export async function servePages(app: FastifyInstance, role: ServerRole): Promise<void> {
  await app.register(fastifyStatic, { root: SCREENS_FOLDER, serve: false, preCompressed: true });

  app.get('/*', { schema: { hide: true }, config: { access: 'public' } }, (request, reply) => {
    const [path = '/'] = request.url.split('?');
    const [, first = ''] = path.toLowerCase().split('/');
    if (first === 'api') return refuseUnknownRoute(request);
    // Built files carry their hash in their name. Everything else is checked on each load.
    if (FILE.test(path))
      return reply.sendFile(path, first === 'assets' ? { immutable: true, maxAge: '1y' } : {});
    const page = `${APPS.get(first) ?? 'back-office'}/index.html`;
    return role === 'cloud' ? sendMarkedAsClouds(reply, page) : reply.sendFile(page);
  });
}

/** Read afresh each time, as the pages are: the answer is what a reload would bring. */
export function serveBuildName(api: Api): void {
  api.direct(screensApi.build, async () => {
    const named = await readBuilt('build.json');
    return screensApi.build.reply.parse(JSON.parse(named));
  });
}
