import { buildServer, type Server, type ServerOptions } from '#core/server.ts';
import type { Installer } from '#restaurant/accounts/support-contact.ts';
import { serveRestaurant } from '#restaurant/restaurant.ts';
import type { Keeper } from './backups/keeper.ts';
import { serveBackups, type BackupOptions } from './backups/routes.ts';
import { Discovery } from './discovery/discovery.ts';
import { servePrinterFinding } from './discovery/routes.ts';
import { firstRunRoutes, type FirstRun } from './first-run.ts';
import { Troubles } from './health/troubles.ts';
import { watchHealth, type Computer } from './health/watch-health.ts';
import type { CertificateFiles } from './identity/certificate-files.ts';
import type { HttpsListener } from './identity/https-listener.ts';
import type { Identity } from './identity/identity.ts';
import { prepareHttps } from './identity/prepare-https.ts';
import { identityRoutes } from './identity/routes.ts';
import { setUpRoutes } from './identity/set-up-routes.ts';
import { refuseResetsByMail } from './no-mail.ts';
import { sayNoSubscriptionIsNeeded } from './no-subscription.ts';
import { onlyVenue } from './only-venue.ts';
import { OwnNames } from './own-names.ts';
import { ownNetworkToo } from './own-network.ts';
import { pairingRoutes } from './pairing/routes.ts';
import { pinRoutes } from './pins/routes.ts';
import { networkPaper } from './printers/network-paper.ts';
import { printerRoutes } from './printers/routes.ts';
import type { Pace } from './printers/spooler/pace.ts';
import { Spooler } from './printers/spooler/spooler.ts';

export interface HubOptions extends Omit<ServerOptions, 'cookieName'> {
  allowHosts: readonly string[];
  setupCode: string;
  cookieName?: string;
  installer?: Installer;
  backups?: BackupOptions;
  certificateFiles?: CertificateFiles;
  computer?: Computer;
  printerPace?: Partial<Pace>;
}

export interface Hub extends Server {
  identity: Identity;
  names: OwnNames;
  https: HttpsListener;
  discovery: Discovery;
  troubles: Troubles;
  firstRun: FirstRun;
  keeper: Keeper | null;
}

/** The hub as a function of its database and settings. It does not listen yet. */
export async function buildHub({
  allowHosts,
  setupCode,
  installer = {},
  backups,
  certificateFiles,
  computer = {},
  printerPace,
  ...options
}: HubOptions): Promise<Hub> {
  const doubtsClock = (): boolean => Boolean(computer.clock?.doubt());
  const server = await buildServer({ cookieName: 'servery_hub', doubtsClock, ...options });
  const troubles = new Troubles(server);
  const names = new OwnNames(allowHosts);
  const tls = await prepareHttps(server, troubles, names, certificateFiles);
  const { identity, https } = tls;
  setUpRoutes(server, tls, names);
  const discovery = new Discovery(server, { identity, https, names, dataFolder: computer.folder });
  identityRoutes(server, identity, https, () => discovery.whereabouts());
  const firstRun = firstRunRoutes(server, setupCode);
  refuseResetsByMail(server.api);
  pairingRoutes(server);
  pinRoutes(server);
  sayNoSubscriptionIsNeeded(server.api);
  const spooler = new Spooler(server, printerPace);
  serveRestaurant(server, {
    paper: networkPaper(spooler),
    installer,
    venues: onlyVenue(server.database),
    reach: ownNetworkToo,
  });
  printerRoutes(server.api, spooler);
  servePrinterFinding(server, discovery);
  watchHealth(server, troubles, computer);
  const keeper = await serveBackups(server, troubles, backups);
  return { ...server, identity, names, https, discovery, keeper, troubles, firstRun };
}
