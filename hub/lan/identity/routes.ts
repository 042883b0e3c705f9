import type { Database } from '#core/db/database.ts';
import { VERSION } from '#core/package-root.ts';
import type { Server } from '#core/server.ts';
import { readStore } from '#restaurant/settings/store.ts';
import { hubApi, type Whereabouts } from '#shared/api/hub.ts';
import type { HttpsListener } from './https-listener.ts';
import type { Identity } from './identity.ts';

/** The restaurant's name, once it has one. */
export async function hubName(database: Database): Promise<string> {
  const [tenantId] = await database.tenantIds();
  return tenantId ? (await readStore(database.reader(tenantId))).storeName : 'Servery';
}

export function identityRoutes(
  { api, database }: Server,
  identity: Identity,
  https: HttpsListener,
  whereabouts: () => Whereabouts,
): void {
  api.direct(hubApi.about, async () => ({
    id: identity.id,
    name: await hubName(database),
    version: VERSION,
    httpsPort: https.port,
    authority: await identity.authority(),
    ...whereabouts(),
  }));
}
