import { stripeSettingsFrom } from '#cloud/billing/settings.ts';
import { cloudLog } from '#cloud/operations/log.ts';
import { reachableUrls, urlOf } from '#lan/addresses.ts';
import { answerOnlyToOwnNames } from '#lan/own-names.ts';
import type { CloudCommandOptions } from '../cloud.ts';
import { listen, stopOnSignal } from '../listen.ts';
import { assembleCloud } from '../roles.ts';
import { installerIn } from '../support.ts';
import { drainer } from './drain.ts';
import { nodeEnvironment, readEnvironment } from './environment.ts';
import { mailEnvironment } from './mail-settings.ts';
import { openCloudFolder, openCloudPostgres } from './open-database.ts';

function namesIn({ host, publicUrl, allowHost = [] }: CloudCommandOptions): Set<string> {
  const names = ['localhost', host, ...allowHost, ...(publicUrl ? [new URL(publicUrl).hostname] : [])];
  return new Set(names.map((name) => name.toLowerCase()));
}

export async function runCloud(options: CloudCommandOptions): Promise<void> {
  const stripe = stripeSettingsFrom(process.env);
  const environment = readEnvironment(nodeEnvironment);
  const mail = readEnvironment(mailEnvironment);
  const { database, close } = environment.DATABASE_URL
    ? await openCloudPostgres(environment.DATABASE_URL, environment.DATABASE_POOL_SIZE)
    : await openCloudFolder(options.data);
  let port = options.port;
  const { app } = await assembleCloud({
    database,
    // Quiet until it is ready, so that the line that says so comes first.
    logger: cloudLog('error', process.stdout),
    trustProxy: options.trustProxy,
    venue: options.venue,
    metricsToken: environment.METRICS_TOKEN,
    publicUrl: () => options.publicUrl ?? reachableUrls(options.host, port)[0] ?? urlOf(options.host, port),
    mail,
    installer: installerIn(options),
    stripe,
  });
  // A proxy in front usually decides which names reach the cloud.
  if (options.allowHost) {
    const names = namesIn(options);
    answerOnlyToOwnNames(app, (name) => names.has(name), 'cloud');
  }
  const drain = drainer(app.server);
  port = await listen(app, options);
  stopOnSignal(async () => {
    await drain();
    await app.close();
    await close();
  });
  console.log(`Servery cloud ready at ${urlOf(options.host, port)}`);
  app.log.level = options.logLevel;
  // Losing whatever reads the log must not stop service.
  process.stdout.on('error', () => undefined);
  if (options.publicUrl?.startsWith('https:') && !options.trustProxy)
    app.log.warn(
      'Without --trust-proxy, cookies are not Secure and all callers share one limit on wrong passwords',
    );
}
