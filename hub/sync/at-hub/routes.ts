import { on } from 'node:events';
import type { FastifyRequest } from 'fastify';
import type { Writer } from '#core/db/writer.ts';
import { attemptOf, firstReplyTo, once } from '#core/http/idempotency.ts';
import type { Server } from '#core/server.ts';
import { cloudLinkApi } from '#shared/api/cloud-link.ts';
import type { Received } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import { conflictRoutes } from '#sync/conflicts/routes.ts';
import { askToLink } from './call-cloud.ts';
import { cloudStatus } from './cloud-status.ts';
import { describeRestaurant, linkRequests, storeLink } from './link-to-cloud.ts';
import { tellStaff, type TroubleBoard } from './tell-staff.ts';
import { Uplink } from './uplink.ts';

// Most restaurants are copied within these, and whoever linked can then go straight on.
const WAIT_FOR_COPY_MS = { empty: 20_000, inUse: 3000 };

/** What sync needs of the rest of a hub. */
interface HubParts {
  troubles: TroubleBoard;
  firstRun: {
    /** Refuses a caller who could not sign this hub up. */
    checkCode: (request: FastifyRequest, code: string | null | undefined) => Promise<void>;
    /** No sign-up or other link runs meanwhile. */
    alone: <Result>(work: () => Promise<Result>) => Promise<Result>;
  };
}

async function untilCaughtUp(uplink: Uplink, withinMs: number): Promise<void> {
  const isCaughtUp = (): boolean => Boolean(uplink.call?.caughtUp.toCloud && uplink.call.caughtUp.fromCloud);
  const changes = on(uplink, 'change', { signal: AbortSignal.timeout(withinMs) });
  try {
    while (!isCaughtUp() && uplink.problem === null) await changes.next();
  } catch {
    // The copy goes on after the answer.
  }
  await changes.return?.();
}

/** The hub's end of sync. */
export function serveCloudLink(hub: Server & HubParts): void {
  const { app, api, database, sessions, troubles, firstRun } = hub;
  const uplink = new Uplink(database, app.log);
  const requestFor = linkRequests();
  const isBeingFilled = (): Promise<boolean> => database.directory.isBeingFilled();

  async function link(request: FastifyRequest, asked: Received<typeof cloudLinkApi.link>): Promise<void> {
    const [tenantId] = await database.tenantIds();
    const attempt = await attemptOf(request, asked);
    if (tenantId && (await firstReplyTo(database.reader(tenantId), attempt)) !== null) return;
    // Nobody can sign in at a hub that was never filled, so it is linked again as it was the first time.
    if (tenantId && !(await isBeingFilled())) await sessions.admit(request, []);
    else await firstRun.checkCode(request, asked.setupCode);
    if (uplink.call?.welcome?.standing === 'linked')
      throw new Refusal(409, 'This hub is already linked. To move it, unlink it in the cloud first.');

    const restaurant = tenantId ? await database.read(tenantId, describeRestaurant) : null;
    const linked = await askToLink(asked.url, requestFor(asked.code, restaurant));
    const store = (db: Writer): Promise<string> =>
      once(db, attempt, () => storeLink(db, asked.url, linked).then(() => 'linked'));
    await uplink.stop();
    await (tenantId ? database.write(tenantId, store) : database.found(store)).finally(() => uplink.start());
  }

  api.direct(cloudLinkApi.link, async ({ request }, asked) => {
    await firstRun.alone(() => link(request, asked));
    await untilCaughtUp(uplink, WAIT_FOR_COPY_MS[(await isBeingFilled()) ? 'empty' : 'inUse']);
    return { message: 'This hub is linked to the cloud.', ready: !(await isBeingFilled()) };
  });
  api.direct(cloudLinkApi.status, ({ request }) =>
    cloudStatus(database.reader(api.callerOf(request).tenantId), uplink),
  );
  conflictRoutes(api);

  tellStaff(hub, uplink, troubles);
  app.addHook('onReady', (done) => {
    uplink.start();
    done();
  });
  // Hooks run last first, so this stops before whatever it wakes.
  app.addHook('onClose', () => uplink.close());
}
