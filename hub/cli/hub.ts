import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { withHttpsOptions, type HttpsOptions } from './https.ts';
import type { ResetOptions } from './hub/reset-password.ts';
import { withListenOptions, type ListenOptions } from './listen.ts';
import { withSupportOptions, type SupportOptions } from './support.ts';

export interface HubCommandOptions extends ListenOptions, HttpsOptions, SupportOptions {
  data: string;
  backupFolder?: string;
}

function resetPasswordCommand(): Command {
  const command = new Command('reset-password')
    .description('Give the owner a new password. Stop the hub first.')
    .option('--data <folder>', "where the restaurant's data is kept", 'data')
    .option('--password-stdin', 'read the new password from standard input, instead of making one up');
  return command.action(async () => {
    const { resetPassword } = await import('./hub/reset-password.ts');
    // `hub` has a --data of its own, and takes the value wherever it stands on the line.
    await resetPassword(command.optsWithGlobals<ResetOptions>());
  });
}

export function hubCommand(): Command {
  const hub = new Command('hub')
    .description("Run the restaurant's hub.")
    .option('--data <folder>', "where the restaurant's data is kept", 'data')
    .option('--backup-folder <folder>', 'a second folder for backups, best on another disk; it is remembered')
    .addCommand(resetPasswordCommand());
  return withHttpsOptions(withListenOptions(withSupportOptions(hub), { host: '0.0.0.0', port: 4400 })).action(
    async (options: HubCommandOptions) => {
      // Left to itself, V8 grows its young heap by 30 MB or more, and keeps it. Loading the hub is enough to start that.
      setFlagsFromString('--semi-space-growth-factor=1');
      const { runHub } = await import('./hub/run-hub.ts');
      await runHub(options);
    },
  );
}
