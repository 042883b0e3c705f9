import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { COMPANIONS, DATABASE_FILE } from './database-file.ts';
import { flushFolder, OWNER_ONLY, putInPlace } from './disk.ts';
import { timeInName } from './shelf.ts';

const READY = /^(replaced-[\dTZ-]+-[\da-f]{4})\.ready$/;

/** For the folder that takes the data which a restore replaces. */
export const newAsideName = (): string =>
  `replaced-${timeInName(Date.now())}-${randomBytes(2).toString('hex')}`;

export function databaseFilesIn(folder: string): string[] {
  return [...COMPANIONS, '']
    .map((suffix) => DATABASE_FILE + suffix)
    .filter((name) => existsSync(join(folder, name)));
}

/** Does whatever is left of a swap. Every step can be repeated, so it may be killed at any of them. */
export async function finishSwap(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const asideName = READY.exec(name)?.[1];
    if (!asideName) continue;
    const aside = join(folder, asideName);
    for (const file of databaseFilesIn(folder)) {
      await mkdir(aside, { recursive: true, mode: OWNER_ONLY.folder });
      await rename(join(folder, file), join(aside, file));
      await flushFolder(aside);
    }
    await flushFolder(folder);
    await putInPlace(join(folder, name), join(folder, DATABASE_FILE));
  }
}

/**
 * A database and its `-wal` cannot move in one step. So one rename decides: before it nothing has changed, and
 * after it whoever next takes the folder finishes the swap.
 */
export async function swapIn(folder: string, staged: string, asideName: string): Promise<void> {
  await putInPlace(staged, join(folder, `${asideName}.ready`));
  await finishSwap(folder);
}
