import { existsSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';

const IN_MEMORY = '/dev/shm';
// A container's is often 64 MB, which a hub would report as a disk that is nearly full.
const ENOUGH_BYTES = 2 ** 32;

function hasRoom(folder: string) {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize > ENOUGH_BYTES;
}

/** Where a commit need not wait for a disk, if there is such a place. Not for tests of crashes or of speed. */
export const QUICK_FOLDER = existsSync(IN_MEMORY) && hasRoom(IN_MEMORY) ? IN_MEMORY : tmpdir();
