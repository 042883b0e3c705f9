import { buildServer, type Server, type ServerOptions } from '#core/server.ts';
import type { Installer } from '#restaurant/accounts/support-contact.ts';
import { serveRestaurant } from '#restaurant/restaurant.ts';
import { cloudAccountRoutes } from './accounts/routes.ts';
import { serveBilling } from './billing/routes.ts';
import type { StripeSettings } from './billing/settings.ts';
import type { MailSettings } from './mail/mailer.ts';
import { noPaper } from './no-paper.ts';

export interface CloudOptions extends Omit<ServerOptions, 'cookieName' | 'role'> {
  /** Where browsers reach it, for links in mail and the way back from Stripe. */
  publicUrl: () => string;
  installer?: Installer;
  /** Without it, billing is off. */
  stripe?: StripeSettings;
  /** Without it, mail is written to the log. */
  mail?: MailSettings;
}

/** One node of the cloud, as a function of its database and settings. It does not listen yet. */
export async function buildCloud({
  database,
  logger,
  installer = {},
  publicUrl,
  stripe,
  mail,
}: CloudOptions): Promise<Server> {
  const server = await buildServer({ database, logger, cookieName: 'servery_cloud', role: 'cloud' });
  cloudAccountRoutes(server, publicUrl, mail);
  await serveBilling(server, stripe, publicUrl);
  serveRestaurant(server, noPaper, installer);
  return server;
}
