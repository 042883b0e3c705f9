import { randomBytes } from 'node:crypto';
import { statSync, truncateSync } from 'node:fs';
import { stat, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const MB = 1_000_000;

const RESERVE_FILE = 'hub.reserve';
const RESERVE_BYTES = MB;
// What SQLite needs beside a database to open it, with some to spare.
const ROOM_TO_START = 125_000;

export interface Room {
  freeBytes: number;
  totalBytes: number;
}

/** Null where the filesystem does not say. */
export async function roomIn(folder: string): Promise<Room | null> {
  const disk = await statfs(folder).catch(() => null);
  return disk?.blocks ? { freeBytes: disk.bavail * disk.bsize, totalBytes: disk.blocks * disk.bsize } : null;
}

/** Sets aside, while there is room, what it takes to start on a full disk eight times over. */
export async function fillReserve(folder: string): Promise<void> {
  const file = join(folder, RESERVE_FILE);
  if ((await stat(file).catch(() => null))?.size === RESERVE_BYTES) return;
  // A filesystem that compresses would set nothing aside for zeros.
  await writeFile(file, randomBytes(RESERVE_BYTES));
}

export async function makeRoomToStart(folder: string): Promise<void> {
  const room = await roomIn(folder);
  if (!room || room.freeBytes >= ROOM_TO_START) return;
  const file = join(folder, RESERVE_FILE);
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (size) truncateSync(file, Math.max(0, size - ROOM_TO_START));
}
