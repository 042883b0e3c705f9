import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { reachableUrls, urlOf } from '#lan/addresses.ts';
import { openDataFolder } from '#lan/data-folder.ts';
import { newSetupCode } from '#lan/first-run.ts';
import { hubLog } from '#lan/health/hub-log.ts';
import {
  certificateFilesIn,
  listenForHttps,
  printHttpsDirections,
  withHttpsOptions,
  type HttpsOptions,
} from './https.ts';
import { listen, stopOnSignal, withListenOptions, type ListenOptions } from './listen.ts';
import { resetPasswordCommand } from './reset-password.ts';
import { assembleHub } from './roles.ts';
import { installerIn, withSupportOptions, type SupportOptions } from './support.ts';

interface HubCommandOptions extends ListenOptions, HttpsOptions, SupportOptions {
  data: string;
  backupFolder?: string;
}

function directions([here = '', ...onNetwork]: readonly string[], setupCode: string | null): string[] {
  const elsewhere = onNetwork.length > 0 ? [`  From another device:     ${onNetwork.join('  ')}`] : [];
  if (setupCode === null)
    return [`  Sign in:                 ${here}`, `  Till, kitchen and board: ${here}/screens`, ...elsewhere];
  return [
    `  Set up your restaurant:  ${here}`,
    ...elsewhere,
    `  Set-up code:             ${setupCode} (asked for on other devices)`,
  ];
}

async function runHub(options: HubCommandOptions): Promise<void> {
  // Left to itself, V8 answers a rush by growing its young heap by 30 MB or more, and keeps it.
  setFlagsFromString('--semi-space-growth-factor=1');
  const certificateFiles = certificateFilesIn(options);
  const { database, computer, close } = await openDataFolder(options.data);
  const setupCode = newSetupCode();
  const hub = await assembleHub({
    database,
    computer,
    setupCode,
    allowHosts: [options.host, ...(options.allowHost ?? [])],
    installer: installerIn(options),
    backups: { dataFolder: options.data, secondFolder: options.backupFolder },
    certificateFiles,
    logger: hubLog(),
  });
  const { app, discovery } = hub;
  const port = await listen(app, options);
  await listenForHttps(hub, options);
  stopOnSignal(() => app.close().then(close));

  const isNew = (await database.tenantIds()).length === 0;
  const lines = directions(reachableUrls(options.host, port), isNew ? setupCode : null);
  console.log([`Servery hub ready at ${urlOf(options.host, port)}`, '', ...lines, ''].join('\n'));
  discovery.advertise((name) => console.log(`  Or by name:              ${urlOf(name, port)}\n`));
  await printHttpsDirections(hub, reachableUrls(options.host, port));
}

export function hubCommand(): Command {
  const hub = new Command('hub')
    .description("Run the restaurant's hub.")
    .option('--data <folder>', "where the restaurant's data is kept", 'data')
    .option('--backup-folder <folder>', 'a second folder for backups, best on another disk; it is remembered')
    .addCommand(resetPasswordCommand());
  return withHttpsOptions(withListenOptions(withSupportOptions(hub), { host: '0.0.0.0', port: 4400 })).action(
    runHub,
  );
}
