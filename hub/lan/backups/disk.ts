import { chown, open, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import * as z from 'zod';
import { roomIn } from '../health/disk-room.ts';
import { COMPANIONS } from './database-file.ts';

export const OWNER_ONLY = { file: 0o600, folder: 0o700 };

/** No backup leaves the hub's disk with less than this free. */
export const HUB_NEEDS_BYTES = 500e6;

const PLAIN_CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  SQLITE_FULL: 'the disk is full',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOENT: 'the folder is not there',
  ENOTDIR: 'that is not a folder',
  EFBIG: 'the file is too large for that disk',
  EIO: 'the disk gave an error',
};

const codeOf = (error: unknown): string => z.object({ code: z.string() }).safeParse(error).data?.code ?? '';

export function causeOf(error: unknown): string {
  return PLAIN_CAUSES[codeOf(error)] ?? (error instanceof Error ? error.message : String(error));
}

async function flushFile(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}

/** Makes a rename outlast a power cut. */
export async function flushFolder(folder: string): Promise<void> {
  try {
    const handle = await open(folder, 'r');
    await handle.sync().finally(() => handle.close());
  } catch (error) {
    // Windows and some network drives have no such thing.
    if (!['EINVAL', 'EPERM', 'EISDIR', 'ENOTSUP'].includes(codeOf(error))) throw error;
  }
}

/** After a power cut at any moment, `to` is as it was or is the whole of `from`. */
export async function putInPlace(from: string, to: string): Promise<void> {
  await flushFile(from);
  await rename(from, to);
  await flushFolder(dirname(to));
}

export async function removeDatabase(file: string): Promise<void> {
  for (const suffix of [...COMPANIONS, '']) await rm(file + suffix, { force: true });
}

/** Where the filesystem does not say, a copy is worth trying. */
export async function freeBytes(folder: string): Promise<number> {
  return (await roomIn(folder))?.freeBytes ?? Infinity;
}

/** Run with sudo, a command would leave files that the hub's own user cannot open. */
export async function giveToOwnerOf(folder: string, file: string): Promise<void> {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = await stat(folder);
  if (uid !== 0) await chown(file, uid, gid);
}
