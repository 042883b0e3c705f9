import { join } from 'node:path';
import { Database } from '#core/db/database.ts';
import { migrate } from '#core/db/migrate.ts';
import { openSqlite } from '#core/db/sqlite.ts';
import { urlOf } from '#lan/addresses.ts';
import { cloudLinkApi, hubsApi } from '#shared/api/cloud-link.ts';
import { signUpApi } from '#shared/api/sign-up.ts';
import { cannotListen, listen, type ListenOptions } from '../listen.ts';
import { assembleCloud } from '../roles.ts';
import { PAGE, serveEntrance, signInAsOwner } from './enter.ts';
import { HubClient } from './hub-client.ts';
import { OWNER, STORE_NAME } from './open-restaurant.ts';
import { LOOPBACK, Relay } from './relay.ts';

export interface DemoCloud {
  /** Where browsers reach it, whatever has become of the line. */
  port: number;
  /** What the hub dials. */
  line: Relay;
  /** Registers the sample restaurant's owner, and links their hub as they would. */
  link: (hub: HubClient) => Promise<void>;
  close: () => Promise<void>;
}

/** The cloud itself listens on loopback, as the hub's line needs. Browsers have a relay of their own, on the demo's host. */
export async function startDemoCloud(folder: string, forBrowsers: ListenOptions): Promise<DemoCloud> {
  const engine = openSqlite(join(folder, 'cloud.sqlite'));
  await migrate(engine);
  const database = new Database(engine, Date.now);
  const server = await assembleCloud({
    database,
    cookieName: 'servery_demo_cloud',
    logger: { level: 'warn' },
    publicUrl: () => urlOf(forBrowsers.host, port),
  });
  serveEntrance(server);
  server.app.get('/demo', PAGE, async (request, reply) => {
    await signInAsOwner(server, request, reply);
    return reply.redirect('/dashboard/home');
  });

  const ownPort = await listen(server.app, { host: LOOPBACK, port: 0 });
  const [line, door] = [new Relay(ownPort), new Relay(ownPort)];
  const linePort = await line.listen(LOOPBACK, 0);
  const port: number = await door.listen(forBrowsers.host, forBrowsers.port).catch((error: unknown) => {
    throw cannotListen(error, forBrowsers, '--cloud-port');
  });

  return {
    port,
    line,
    async link(hub) {
      const cloud = new HubClient(`http://${LOOPBACK}:${ownPort}`);
      await cloud.call(signUpApi.signUp, { ...OWNER, biz_name: STORE_NAME });
      const { code } = await cloud.call(hubsApi.linkCode, {});
      await hub.call(cloudLinkApi.link, { url: `http://${LOOPBACK}:${linePort}`, code });
    },
    async close() {
      await Promise.all([line.close(), door.close()]);
      await server.app.close();
      await database.close();
    },
  };
}
