import { lstat, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Backup } from '#shared/api/backups.ts';
import { freeBytes } from './disk.ts';
import { rotatedOut } from './rotation.ts';

/** Within the data folder. */
export const BACKUPS_FOLDER = 'backups';

// servery-2026-03-01T181500Z-automatic-42-3fa9c1d2.db: the 42nd made here, of the restaurant whose id ends so.
const ROUTINE =
  /^servery-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-(automatic|manual)-(\d+)-(?<restaurant>[\da-f]{8})\.db$/;
const MILESTONE = /^servery\.db\.before-(?:migration-\d+|(go-live)-\d{4}-\d\d-\d\d-[\da-f]{6})$/;
const UNFINISHED = /\.partial(?:-wal|-shm|-journal)?$/;

const KEEP_BEFORE_MIGRATION = 3;

export interface Shelved extends Backup {
  path: string;
}

interface Numbered extends Shelved {
  /** Counts up within a folder, so the order is known whatever the clock said. */
  serial: number;
  restaurant: string;
}

/** As a file's name can hold it on any disk. */
export const timeInName = (instant: number): string =>
  new Date(instant).toISOString().replace(/:|\.\d+/g, '');

const tagOf = (tenantId: string): string => tenantId.slice(-8);

async function filesIn(
  folder: string,
  pattern: RegExp,
): Promise<(Omit<Shelved, 'kind'> & { parts: string[] })[]> {
  const found = [];
  for (const name of await readdir(folder).catch(() => [])) {
    const parts = pattern.exec(name)?.slice(1);
    const path = join(folder, name);
    const stats = parts && (await lstat(path).catch(() => null));
    if (stats?.isFile())
      found.push({ name, path, parts: parts ?? [], bytes: stats.size, takenAt: stats.mtime.getTime() });
  }
  return found;
}

/** The copies taken before an upgrade or before going live, which lie beside the database. Newest first. */
export async function milestonesIn(dataFolder: string): Promise<Shelved[]> {
  return (await filesIn(dataFolder, MILESTONE))
    .map(({ parts: [goLive], ...file }): Shelved => ({
      ...file,
      kind: goLive ? 'before-go-live' : 'before-migration',
    }))
    .sort((a, b) => b.takenAt - a.takenAt);
}

/** The copy from before going live stays for good: it alone holds the cleared sales. */
export async function rotateMilestones(dataFolder: string): Promise<void> {
  const upgrades = (await milestonesIn(dataFolder))
    .filter(({ kind }) => kind === 'before-migration')
    .sort((a, b) => b.name.localeCompare(a.name, 'en', { numeric: true }));
  for (const { path } of upgrades.slice(KEEP_BEFORE_MIGRATION)) await rm(path);
}

/** Every restaurant's, newest first. */
export async function backupsIn(folder: string): Promise<Numbered[]> {
  return (await filesIn(folder, ROUTINE))
    .map(({ parts: [hour, minute, second, kind, serial, restaurant = ''], ...file }): Numbered => ({
      ...file,
      kind: kind === 'manual' ? kind : 'automatic',
      takenAt: Date.parse(`${hour}:${minute}:${second}Z`),
      serial: Number(serial),
      restaurant,
    }))
    .filter(({ takenAt }) => Number.isFinite(takenAt))
    .sort((a, b) => b.serial - a.serial);
}

/** One restaurant's backups in one folder. It removes no file that it did not name itself. */
export class Shelf {
  readonly folder: string;
  private readonly restaurant: string;

  constructor(folder: string, tenantId: string) {
    this.folder = folder;
    this.restaurant = tagOf(tenantId);
  }

  /** Newest first. */
  async list(): Promise<Shelved[]> {
    return (await backupsIn(this.folder)).filter(({ restaurant }) => restaurant === this.restaurant);
  }

  async pathFor({ kind, takenAt }: Pick<Backup, 'kind' | 'takenAt'>): Promise<string> {
    const serial = ((await backupsIn(this.folder))[0]?.serial ?? 0) + 1;
    return join(this.folder, `servery-${timeInName(takenAt)}-${kind}-${serial}-${this.restaurant}.db`);
  }

  /** Clears away what a power cut left half written. */
  async sweep(): Promise<void> {
    for (const name of await readdir(this.folder)) {
      const meant = UNFINISHED.test(name) ? ROUTINE.exec(name.replace(UNFINISHED, '')) : null;
      if (meant?.groups?.restaurant === this.restaurant) await rm(join(this.folder, name), { force: true });
    }
  }

  async rotate(): Promise<void> {
    for (const { path } of rotatedOut(await this.list())) await rm(path);
  }

  /** The oldest backups, which must go for this much to be free. Never the newest; throws if they are too few. */
  async inTheWayOf(bytes: number): Promise<Shelved[]> {
    const [, ...older] = await this.list();
    const going: Shelved[] = [];
    let lacking = bytes - (await freeBytes(this.folder));
    while (lacking > 0) {
      const oldest = older.pop();
      if (!oldest) throw new Error(`the disk needs ${Math.ceil(lacking / 1e6)} MB more free space`);
      going.push(oldest);
      lacking -= oldest.bytes;
    }
    return going;
  }
}
