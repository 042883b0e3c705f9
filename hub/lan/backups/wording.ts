import type { BackupStatus } from '#shared/api/backups.ts';

export const damageTrouble =
  "The hub's data is damaged. Keep selling if you can, and tell the owner now: Settings, Backups says what to do.";

export function backupTrouble(
  failure: BackupStatus['lastFailure'],
  second: BackupStatus['secondFolder'],
): string | null {
  const sentences = [
    failure && `The last backup failed: ${failure.message}. The hub will try again in a few minutes.`,
    second?.state === 'missing' &&
      `The second backup folder, ${second.path}, is not there. Plug its drive back in.`,
    second?.state === 'failing' && `Backups are not reaching ${second.path}: ${second.problem}.`,
  ];
  return sentences.filter(Boolean).join(' ') || null;
}

const quoted = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** Ready to paste into a shell. */
export function restoreCommandLine(dataFolder: string, file: string): string {
  return `servery restore --data ${quoted(dataFolder)} --from ${quoted(file)} --force`;
}

export function inWords(instant: number, timeZone?: string): string {
  return new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'long', timeZone }).format(
    instant,
  );
}
