import { buildServer, type Server, type ServerOptions } from '#core/server.ts';
import type { Installer } from '#restaurant/accounts/support-contact.ts';
import { serveRestaurant } from '#restaurant/restaurant.ts';
import type { Reach } from '#restaurant/webhooks/reach.ts';
import { cloudAccountRoutes } from './accounts/routes.ts';
import { serveBilling } from './billing/routes.ts';
import type { StripeSettings } from './billing/settings.ts';
import type { MailSettings } from './mail/mailer.ts';
import { noPaper } from './no-paper.ts';
import { joinNodes } from './nodes/join-nodes.ts';
import type { Metrics } from './operations/metrics.ts';
import { operate, type OperatingOptions } from './operations/operate.ts';
import { serveProductPage } from './product-page.ts';
import { publicInternet } from './public-internet.ts';
import { manyVenues, type VenueOptions } from './venues/many-venues.ts';

export interface CloudOptions
  extends Omit<ServerOptions, 'cookieName' | 'role'>, OperatingOptions, VenueOptions {
  installer?: Installer;
  /** For a second cloud on one host, such as the demo's. */
  cookieName?: string;
  /** Without it, billing is off. */
  stripe?: StripeSettings;
  /** Without it, mail is written to the log. */
  mail?: MailSettings;
  /** How often nodes tell each other that they are up, and look for what they have missed. */
  nodeBeatMs?: number;
  /** Stands in for the network that webhooks go out on. */
  reach?: Partial<Reach>;
}

export interface Cloud extends Server {
  metrics: Metrics;
}

/** One node of the cloud, as a function of its database and settings. It does not listen yet. */
export async function buildCloud(options: CloudOptions): Promise<Cloud> {
  const { database, logger, trustProxy, publicUrl, stripe, mail, installer = {} } = options;
  const server = await buildServer({
    database,
    logger,
    trustProxy,
    cookieName: options.cookieName ?? 'servery_cloud',
    role: 'cloud',
  });
  cloudAccountRoutes(server, publicUrl, mail);
  await serveBilling(server, stripe, publicUrl);
  serveProductPage(server, publicUrl, installer);
  const { carts } = serveRestaurant(server, {
    paper: noPaper,
    installer,
    venues: manyVenues(server, options),
    reach: { ...publicInternet, ...options.reach },
  });
  const metrics = operate(server, joinNodes(server, carts, options.nodeBeatMs), options);
  return { ...server, metrics };
}
