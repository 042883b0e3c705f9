import * as z from 'zod';
import { SCREEN_SCOPES, type Access } from '#shared/access/scopes.ts';
import { API_ROOT, done, endpoint, nothing } from './endpoint.ts';
import { instant, text } from './fields.ts';

/** No scope lets anyone in, which leaves the admin. A backup holds every password's hash. */
export const BACKUP_FILES_ACCESS: Access = [];

const BACKUP_KINDS = ['automatic', 'manual', 'before-migration', 'before-go-live'] as const;

const backup = z.object({
  name: z.string(),
  kind: z.enum(BACKUP_KINDS),
  takenAt: instant,
  bytes: z.number(),
});

const secondFolder = z.object({
  path: z.string(),
  state: z.enum(['ok', 'missing', 'failing']).describe('`missing` is a drive that has been pulled out'),
  problem: z.string().nullable(),
  onSameDisk: z.boolean().describe("It would be lost with the hub's own disk"),
  lastCopyAt: instant.nullable().describe('The moment of the newest backup in it'),
});

const restore = z.object({
  restoredAt: instant,
  file: z.string(),
  backupTakenAt: instant,
  missingUntil: instant.nullable().describe('Sales from the backup until then are missing; null if none are'),
  missingSales: z
    .object({ orders: z.number(), invoices: z.array(z.object({ first: z.string(), last: z.string() })) })
    .nullable()
    .describe('Null if the replaced data could not be read'),
  openOrders: z.number().describe('Open in the backup, and perhaps served or paid since'),
  invoiceSeries: z.string(),
  signedOut: z.boolean().describe('Everyone had to sign in again'),
  linked: z.boolean().optional().describe('The backup holds a link to the cloud'),
  setAsideIn: z.string().nullable().describe('The folder that holds the replaced data'),
});

const status = z.object({
  folder: z.string().nullable().describe('Null on a hub that keeps nothing, such as the demo'),
  running: z.boolean(),
  everyMinutes: z.number(),
  upToDate: z.boolean().describe('Nothing has changed since the last good backup'),
  lastGood: backup.nullable(),
  lastFailure: z.object({ at: instant, message: z.string() }).nullable().describe('Null once one succeeds'),
  damaged: z.boolean().describe('The database is damaged, so no backup is made or removed'),
  restoreCommand: z
    .string()
    .nullable()
    .describe('What to type at the stopped hub to restore the last good one'),
  secondFolder: secondFolder.nullable(),
  lastRestore: restore.nullable(),
  backups: z.array(backup).describe('Newest first'),
});

export type Backup = z.output<typeof backup>;
export type SecondFolderStatus = z.output<typeof secondFolder>;
export type Restore = z.output<typeof restore>;
export type BackupStatus = z.output<typeof status>;

export const BACKUP_DOWNLOAD_PATH = `${API_ROOT}/backups/download/:name`;

export const backupsApi = {
  status: endpoint({
    method: 'GET',
    path: '/backups',
    summary: 'The backups that the hub holds, how the last one went, and the last restore',
    access: SCREEN_SCOPES.settings,
    input: nothing,
    reply: status,
  }),
  backUpNow: endpoint({
    method: 'POST',
    path: '/backups/now',
    summary: 'Makes a backup. A long one goes on after the reply',
    access: SCREEN_SCOPES.settings,
    input: nothing,
    reply: done,
  }),
  setSecondFolder: endpoint({
    method: 'POST',
    path: '/backups/second-folder',
    summary: "Names a folder on the hub's machine that gets a copy of every backup; null for none",
    access: BACKUP_FILES_ACCESS,
    input: z.object({
      path: text('The folder', 1000, 'Please enter a folder.').min(1, 'Please enter a folder.').nullable(),
    }),
    reply: done,
  }),
};
