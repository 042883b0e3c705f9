import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Command } from 'commander';
import { CannotStart } from '#core/cannot-start.ts';
import {
  DATABASE_FILE,
  holdsRestaurant,
  notedMoment,
  reading,
  sizeOf,
  Unusable,
} from '#lan/backups/database-file.ts';
import { causeOf, freeBytes, HUB_NEEDS_BYTES } from '#lan/backups/disk.ts';
import { writeCopy } from '#lan/backups/write-copy.ts';

/** An earlier backup may be written over, so that a nightly job can keep to one name. Nothing else may. */
async function checkTarget(from: string, to: string): Promise<void> {
  const there = statSync(to, { throwIfNoEntry: false });
  if (there?.isDirectory())
    throw new Error(`that is a folder. Name a file, such as ${join(to, 'servery-backup.db')}`);
  const folder = statSync(dirname(to));
  const dataFolder = statSync(dirname(from));
  const onHubsDisk = folder.dev === dataFolder.dev;
  if (onHubsDisk && folder.ino === dataFolder.ino && /^(servery\.db|hub\.lock)(-\w+)?$/.test(basename(to)))
    throw new Error("that is one of the hub's own files");
  if (
    there &&
    !(there.isFile() && there.size === 0) &&
    (await reading(to, notedMoment).catch(() => null)) === null
  )
    throw new Error('a file that is not a Servery backup is already there');
  const lacking = sizeOf(from) + (onHubsDisk ? HUB_NEEDS_BYTES : 0) - (await freeBytes(dirname(to)));
  if (lacking > 0) throw new Error(`the disk needs ${Math.ceil(lacking / 1e6)} MB more free space`);
}

// It only reads, so it takes no lock and the hub serves on.
async function backUp(options: { data: string; to: string }): Promise<void> {
  const from = resolve(options.data, DATABASE_FILE);
  const to = resolve(options.to);
  try {
    if (!existsSync(from) || !(await reading(from, holdsRestaurant)))
      throw new Error(`there is no restaurant in ${dirname(from)}. Name the hub's folder with --data`);
    await checkTarget(from, to);
    await writeCopy({ from, to, takenAt: Date.now() });
  } catch (error) {
    const cause = error instanceof Unusable ? `${from} ${error.message}` : causeOf(error);
    throw new CannotStart(`No backup was written to ${to}: ${cause}.`);
  }
  console.log(`Backed up to ${to} (${(sizeOf(to) / 1e6).toFixed(1)} MB), and checked.`);
}

export function backupCommand(): Command {
  return new Command('backup')
    .description('Write the whole restaurant, photos included, to one file. The hub may be running.')
    .option('--data <folder>', "where the restaurant's data is kept", 'data')
    .requiredOption('--to <file>', 'the file to write')
    .action(backUp);
}
