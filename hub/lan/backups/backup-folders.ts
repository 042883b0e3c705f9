import { mkdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Turns } from '#core/turns.ts';
import type { Backup, SecondFolderStatus } from '#shared/api/backups.ts';
import type { Copier } from './copier.ts';
import { DATABASE_FILE, sizeOf, Unusable } from './database-file.ts';
import { causeOf, HUB_NEEDS_BYTES, OWNER_ONLY } from './disk.ts';
import { BLANK_NOTEBOOK, readNotebook, writeNotebook, type Notebook } from './notebook.ts';
import { findSecondFolder, prepareSecondFolder, shelfIn } from './second-folder.ts';
import { BACKUPS_FOLDER, milestonesIn, rotateMilestones, Shelf, type Shelved } from './shelf.ts';

export type Wanted = Pick<Backup, 'kind' | 'takenAt'>;

/** The hub's own backups folder, and the second one if there is one. */
export class BackupFolders {
  readonly databaseFile: string;
  readonly own: string;
  readonly dataFolder: string;
  private readonly copier: Copier;
  private readonly turns = new Turns();
  private notes = BLANK_NOTEBOOK;
  private secondProblem: string | null = null;

  constructor(dataFolder: string, copier: Copier) {
    this.dataFolder = dataFolder;
    this.databaseFile = join(dataFolder, DATABASE_FILE);
    this.own = join(dataFolder, BACKUPS_FOLDER);
    this.copier = copier;
  }

  /** A second folder that was named before is not checked again: the hub must start while the stick is out. */
  async open(secondFolder?: string): Promise<void> {
    this.notes = await readNotebook(this.dataFolder);
    if (secondFolder && secondFolder !== this.notes.secondFolder) await this.setSecond(secondFolder);
  }

  async setSecond(path: string | null): Promise<void> {
    if (path !== null) await prepareSecondFolder(path, this.dataFolder);
    await this.note({ secondFolder: path });
    this.secondProblem = null;
  }

  /** Newest first, the routine ones before those from an upgrade or from going live. */
  async list(tenantId: string): Promise<Shelved[]> {
    return [...(await new Shelf(this.own, tenantId).list()), ...(await milestonesIn(this.dataFolder))];
  }

  async holds(tenantId: string, state: string): Promise<boolean> {
    const { last } = this.notes;
    return last?.state === state && (await this.list(tenantId))[0]?.name === last.name;
  }

  async secondStatus(tenantId: string): Promise<SecondFolderStatus | null> {
    const path = this.notes.secondFolder;
    if (path === null) return null;
    const found = await findSecondFolder(path, this.dataFolder);
    if (!found) {
      this.secondProblem = null;
      return { path, state: 'missing', problem: null, onSameDisk: false, lastCopyAt: null };
    }
    const [newest] = await new Shelf(shelfIn(path), tenantId).list();
    const problem = this.secondProblem;
    return {
      path,
      state: problem ? 'failing' : 'ok',
      problem,
      ...found,
      lastCopyAt: newest?.takenAt ?? null,
    };
  }

  /** Throws `Unusable` if the database is damaged. */
  async backUp(tenantId: string, wanted: Wanted, state: string): Promise<void> {
    this.secondProblem = null;
    try {
      await mkdir(this.own, { recursive: true, mode: OWNER_ONLY.folder });
      const path = await this.shelve(new Shelf(this.own, tenantId), this.databaseFile, wanted, true);
      await rotateMilestones(this.dataFolder);
      await this.note({ last: { name: basename(path), state } });
    } catch (error) {
      // When the hub's own disk is full or failing, the other one matters most.
      if (!(error instanceof Unusable)) await this.copyToSecond(tenantId, this.databaseFile, wanted);
      throw error;
    }
  }

  /** Gives the second folder the last backup if it lacks it. After a failure it waits for the next backup. */
  async catchUpSecond(tenantId: string): Promise<void> {
    const second = await this.secondStatus(tenantId);
    const [newest] = await new Shelf(this.own, tenantId).list();
    if (!newest || second?.state !== 'ok') return;
    const copies = await new Shelf(shelfIn(second.path), tenantId).list();
    if (!copies.some(({ takenAt }) => takenAt === newest.takenAt))
      await this.copyToSecond(tenantId, newest.path, newest);
  }

  private async copyToSecond(tenantId: string, from: string, wanted: Wanted): Promise<void> {
    const second = await this.secondStatus(tenantId);
    if (second?.state !== 'ok') return;
    try {
      await this.shelve(new Shelf(shelfIn(second.path), tenantId), from, wanted, second.onSameDisk);
    } catch (error) {
      this.secondProblem = error instanceof Unusable ? `${basename(from)} ${error.message}` : causeOf(error);
    }
  }

  private async shelve(shelf: Shelf, from: string, wanted: Wanted, onHubsDisk: boolean): Promise<string> {
    await shelf.sweep();
    const bytes = sizeOf(from) + sizeOf(`${from}-wal`);
    // Twice, to leave room for the copy that an upgrade makes.
    const inTheWay = await shelf.inTheWayOf(onHubsDisk ? 2 * bytes + HUB_NEEDS_BYTES : bytes);
    // A good backup gives up its room only to a good one.
    if (inTheWay.length > 0) await this.copier.run({ check: from });
    for (const { path } of inTheWay) await rm(path);
    const to = await shelf.pathFor(wanted);
    await this.copier.run({ from, to, takenAt: wanted.takenAt });
    await shelf.rotate();
    return to;
  }

  private note(patch: Partial<Notebook>): Promise<void> {
    return this.turns.take('notebook', async () => {
      const notes = { ...this.notes, ...patch };
      await writeNotebook(this.dataFolder, notes);
      this.notes = notes;
    });
  }
}
