import { open } from 'node:fs/promises';
import { resolve } from 'node:path';
import { setTimeout as after } from 'node:timers/promises';
import { describeAccess } from '#core/http/openapi.ts';
import type { Server } from '#core/server.ts';
import { BACKUP_DOWNLOAD_PATH, BACKUP_FILES_ACCESS, backupsApi } from '#shared/api/backups.ts';
import type { BackupStatus } from '#shared/api/backups.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Troubles } from '../health/troubles.ts';
import { Keeper } from './keeper.ts';

export interface BackupOptions {
  dataFolder: string;
  secondFolder?: string;
}

// Well within the time that a screen waits for a reply.
const WAIT_FOR_BACKUP_MS = 4000;

const NOTHING_KEPT: Omit<BackupStatus, 'lastRestore'> = {
  folder: null,
  running: false,
  everyMinutes: 0,
  upToDate: false,
  lastGood: null,
  lastFailure: null,
  damaged: false,
  restoreCommand: null,
  secondFolder: null,
  backups: [],
};

async function backUpNow(keeper: Keeper, tenantId: string): Promise<Done> {
  await Promise.race([keeper.backUpNow(), after(WAIT_FOR_BACKUP_MS, null, { ref: false })]);
  const { running, damaged, lastFailure } = await keeper.status(tenantId);
  if (damaged)
    throw new Refusal(409, 'The data is damaged, so no backup was made. The earlier ones are kept.');
  if (running) return { message: 'The backup has begun. You can go on working.' };
  if (lastFailure) throw new Refusal(409, `The backup failed: ${lastFailure.message}.`);
  return { message: 'Backed up and checked.' };
}

function serveDownloads({ app, sessions }: Server, keeper: Keeper | null): void {
  const access = BACKUP_FILES_ACCESS;
  const schema = { summary: 'One backup, as a file that `servery restore` takes', ...describeAccess(access) };
  app.get<{ Params: { name: string } }>(
    BACKUP_DOWNLOAD_PATH,
    { schema, config: { access } },
    async (request, reply) => {
      const { tenantId } = await sessions.admit(request, access);
      const backup = (await keeper?.folders.list(tenantId))?.find(({ name }) => name === request.params.name);
      if (!backup) throw new Refusal(404, 'There is no such backup. A newer one may have taken its place.');
      const file = await open(backup.path);
      return reply
        .type('application/vnd.sqlite3')
        .header('Content-Disposition', `attachment; filename="${backup.name}"`)
        .header('Content-Length', backup.bytes)
        .header('Cache-Control', 'no-store')
        .send(file.createReadStream());
    },
  );
}

async function startKeeper(server: Server, troubles: Troubles, options: BackupOptions): Promise<Keeper> {
  const keeper = new Keeper(server, troubles, resolve(options.dataFolder));
  await keeper.folders.open(options.secondFolder && resolve(options.secondFolder));
  server.app.addHook('onReady', (done) => {
    keeper.start();
    done();
  });
  server.database.onFailure((error) => keeper.noticeDamage(error));
  server.app.addHook('onError', (_request, _reply, error, done) => {
    keeper.noticeDamage(error);
    done();
  });
  server.app.addHook('onClose', () => keeper.stop());
  return keeper;
}

/** Without options the hub has no data folder of its own, and keeps nothing. */
export async function serveBackups(
  server: Server,
  troubles: Troubles,
  options?: BackupOptions,
): Promise<Keeper | null> {
  const { api, database } = server;
  const keeper = options ? await startKeeper(server, troubles, options) : null;
  const keeping = (): Keeper => {
    if (!keeper) throw new Refusal(409, 'This hub keeps nothing, so it makes no backups.');
    return keeper;
  };

  api.direct(backupsApi.status, async ({ request }) => {
    const { tenantId } = api.callerOf(request);
    const { lastRestore } = await database.reader(tenantId).tenant();
    return { ...((await keeper?.status(tenantId)) ?? NOTHING_KEPT), lastRestore };
  });
  api.preparedCommand(
    backupsApi.backUpNow,
    (_input, { tenantId }) => backUpNow(keeping(), tenantId),
    (_context, done) => Promise.resolve(done),
  );
  api.preparedCommand(
    backupsApi.setSecondFolder,
    ({ path }, { tenantId }) =>
      keeping()
        .setSecondFolder(tenantId, path)
        .then(() => path),
    (_context, path) =>
      Promise.resolve({
        message: path ? `Backups now also go to ${path}.` : 'Backups now stay on the hub alone.',
      }),
  );
  serveDownloads(server, keeper);
  return keeper;
}
