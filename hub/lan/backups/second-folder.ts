import { mkdir, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { isAbsolute, join, sep } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { causeOf, OWNER_ONLY } from './disk.ts';

/**
 * Made only when the folder is chosen. A pulled-out stick leaves its empty mount point behind, on the hub's own
 * disk, and this is then not in it.
 */
export const shelfIn = (secondFolder: string): string => join(secondFolder, 'servery-backups');

/** Null while it is not there. */
export async function findSecondFolder(
  path: string,
  dataFolder: string,
): Promise<{ onSameDisk: boolean } | null> {
  const there = await stat(shelfIn(path)).catch(() => null);
  return there && { onSameDisk: there.dev === (await stat(dataFolder)).dev };
}

export async function prepareSecondFolder(path: string, dataFolder: string): Promise<void> {
  const refusal = (why: string): Refusal => new Refusal(400, `Backups cannot go to ${path}: ${why}.`);
  if (!isAbsolute(path)) throw refusal('give the whole path, such as /media/usb');
  const real = await realpath(path).catch(() => null);
  if (!real)
    throw refusal("the hub's machine has no such folder. Check that the drive is plugged in and mounted");
  if ((real + sep).startsWith((await realpath(dataFolder)) + sep))
    throw refusal("it is inside the hub's own data folder, and would be lost with it");
  try {
    await mkdir(shelfIn(path), { recursive: true, mode: OWNER_ONLY.folder });
    const probe = join(shelfIn(path), `.servery-probe-${process.pid}`);
    await writeFile(probe, 'Servery can write here.');
    await rm(probe);
  } catch (error) {
    throw refusal(causeOf(error));
  }
}
