import { reachableUrls, urlOf } from '#lan/addresses.ts';
import { openDataFolder } from '#lan/data-folder.ts';
import { newSetupCode } from '#lan/first-run.ts';
import { hubLog } from '#lan/health/hub-log.ts';
import { certificateFilesIn, listenForHttps, printHttpsDirections } from '../https.ts';
import type { HubCommandOptions } from '../hub.ts';
import { listen, stopOnSignal } from '../listen.ts';
import { assembleHub } from '../roles.ts';
import { installerIn } from '../support.ts';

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

export async function runHub(options: HubCommandOptions): Promise<void> {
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
