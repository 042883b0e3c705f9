import { onTestFinished } from 'vitest';
import { assembleCloud } from '#cli/roles.ts';
import type { CloudOptions } from '#cloud/build-cloud.ts';
import { Database } from '#core/db/database.ts';
import type { Engine } from '#core/db/engine.ts';
import { migrate } from '#core/db/migrate.ts';
import { Client } from './client.ts';
import { migratedDatabase } from './engine.ts';
import { OWNER, signIn, STORE_NAME } from './owner.ts';

interface Given extends Partial<Omit<CloudOptions, 'database'>> {
  /** Another node's, to serve the same database. */
  openEngine?: () => Engine;
}

/** A cloud node in this process, on a real socket and the engine under test, with a clock that the test can move. */
export async function startCloud({ openEngine: given, ...options }: Given = {}) {
  const openEngine = given ?? (await migratedDatabase());
  let ahead = 0;

  async function start(port: number) {
    const engine = openEngine();
    await migrate(engine);
    const database = new Database(engine, () => Date.now() + ahead);
    let url = '';
    const server = await assembleCloud({
      database,
      logger: { level: 'error' },
      publicUrl: () => url,
      ...options,
    });
    url = await server.app.listen({ host: '127.0.0.1', port });
    return { ...server, engine, url };
  }
  const stop = () => cloud.app.close().then(() => cloud.database.close());

  const cloud = {
    ...(await start(0)),
    openEngine,
    passTime(milliseconds: number) {
      ahead += milliseconds;
    },
    async restart() {
      await stop();
      Object.assign(cloud, await start(Number(new URL(cloud.url).port)));
    },
    /** Registers a restaurant, and signs its owner in. */
    async register(credentials = OWNER, details: object = {}) {
      await new Client(cloud.url).post('/auth/signup', { biz_name: STORE_NAME, ...credentials, ...details });
      return signIn(cloud.url, credentials);
    },
  };
  onTestFinished(stop);
  return cloud;
}

export type TestCloud = Awaited<ReturnType<typeof startCloud>>;
