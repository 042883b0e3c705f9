import { resolve } from 'node:path';
import { Command } from 'commander';
import { CannotStart } from '#core/cannot-start.ts';
import { checkHeader, Unusable } from '#lan/backups/database-file.ts';
import { causeOf } from '#lan/backups/disk.ts';
import type { Restored } from '#lan/backups/restore.ts';
import { inWords } from '#lan/backups/wording.ts';
import { afterRestore } from '#shared/backups/after-restore.ts';

function report(restored: Restored): string {
  const when = (instant: number): string => inWords(instant, restored.timeZone);
  return [
    `Restored ${restored.storeName} as it was on ${when(restored.backupTakenAt)}.`,
    '',
    ...afterRestore(restored, when).map((sentence) => `  ${sentence}`),
    '',
    'You can start the hub now.',
  ].join('\n');
}

async function restore(options: { data: string; from: string; force?: boolean }): Promise<void> {
  // Loaded here, so that the other commands start without them.
  const { restoreInto } = await import('#lan/backups/restore.ts');
  const { FolderInUse, takeFolder } = await import('#lan/data-folder.ts');
  const folder = resolve(options.data);
  const from = resolve(options.from);
  try {
    checkHeader(from);
    const release = await takeFolder(folder);
    console.log(report(await restoreInto(folder, from, options.force ?? false).finally(release)));
  } catch (error) {
    if (error instanceof FolderInUse)
      throw new CannotStart(
        `The hub is running on ${folder}, so nothing was changed. Stop it, run this again, then start it.`,
      );
    if (error instanceof CannotStart) throw error;
    if (error instanceof Unusable) throw new CannotStart(`${from} ${error.message}. Nothing was changed.`);
    throw new CannotStart(`Could not restore ${from} into ${folder}: ${causeOf(error)}.`);
  }
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('Put a backup in place. Stop the hub first.')
    .option('--data <folder>', "where the restaurant's data is kept", 'data')
    .requiredOption('--from <file>', 'the backup')
    .option('--force', 'replace the data that is there; it is set aside, not deleted')
    .action(restore);
}
