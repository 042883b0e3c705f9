import { buildServer, type Server, type ServerOptions } from '#core/server.ts';
import { NO_PAPER } from '#restaurant/paper.ts';
import { serveRestaurant } from '#restaurant/restaurant.ts';
import { firstRunRoutes } from './first-run.ts';
import { answerOnlyToOwnNames } from './own-names.ts';

export interface HubOptions extends Omit<ServerOptions, 'cookieName'> {
  allowHosts: readonly string[];
  setupCode: string;
  cookieName?: string;
}

/** The hub as a function of its database and settings. It does not listen yet. */
export async function buildHub({ allowHosts, setupCode, ...options }: HubOptions): Promise<Server> {
  const server = await buildServer({ cookieName: 'servery_hub', ...options });
  answerOnlyToOwnNames(server.app, allowHosts);
  firstRunRoutes(server, setupCode);
  serveRestaurant(server, NO_PAPER);
  return server;
}
