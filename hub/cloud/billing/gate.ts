import type { Reader } from '#core/db/reader.ts';
import type { Server } from '#core/server.ts';
import { LAPSED } from '#shared/access/lapse.ts';
import { accountApi } from '#shared/api/account.ts';
import { API_ROOT } from '#shared/api/endpoint.ts';
import { offlineSalesApi } from '#shared/api/offline-sales.ts';
import { screensApi } from '#shared/api/screens.ts';
import { wholeExportApi } from '#shared/api/whole-export.ts';
import { CLOSE } from '#shared/live/protocol.ts';
import { Refusal } from '#shared/refusal.ts';
import { billingOf } from './biller.ts';
import { isOpen } from './standing.ts';

/** Each with all beneath it. A new route that needs a session is closed unless it falls under one of these. */
const STAYS_OPEN = [
  '/auth',
  '/billing',
  // A stolen hub must be revocable.
  '/hubs',
  accountApi.support.path,
  // The name and time zone, which the pages that stay open are drawn with.
  screensApi.settings.path,
  // These sales have been made already.
  offlineSalesApi.replay.path,
  // A restaurant can always leave with its data.
  wholeExportApi.restaurant.path,
].map((path) => `${API_ROOT}${path}/`);

export const hasLapsed = async (db: Reader): Promise<boolean> => !isOpen(await billingOf(db));

/** Closes the cloud to restaurants with no subscription. A hub's sync needs no session, so it never meets this. */
export function gateBySubscription({ app, api, database, sessions, audience }: Server): void {
  sessions.hasLapsed = (tenantId) => hasLapsed(database.reader(tenantId));

  // After a route has admitted its caller, and before any body is read or any socket opens.
  app.addHook('preParsing', async (request) => {
    const { url, config } = request.routeOptions;
    if (!url || config.access === 'public' || STAYS_OPEN.some((open) => `${url}/`.startsWith(open))) return;
    const { tenantId } = api.findCaller(request) ?? (await sessions.callerOf(request));
    if (await hasLapsed(database.reader(tenantId)))
      throw new Refusal(403, "You don't have any active Subscription!", { reason: LAPSED });
  });

  audience.addPublisher(async ({ db, writes }, screens) => {
    if (!writes.some(({ tableName }) => tableName === 'billing') || !(await hasLapsed(db))) return;
    for (const screen of screens) screen.close(CLOSE.forbidden, LAPSED);
  });
}
