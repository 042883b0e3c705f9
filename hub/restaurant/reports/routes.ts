import type { Server } from '#core/server.ts';
import { reportsApi } from '#shared/api/reports.ts';
import { waitApi } from '#shared/api/wait.ts';
import { keepRollUpsReady } from './keep-ready.ts';
import { readReport } from './report.ts';
import { RollUps } from './roll-ups.ts';
import { estimateWait } from './wait-estimate.ts';

export function reportRoutes({ api, chores, database }: Server): RollUps {
  const rollUps = new RollUps(database, chores.stopping);

  // Not `api.read`, whose one transaction would hold SQLite's connection, and every order, until the report ended.
  api.direct(reportsApi.read, ({ request }, asked) =>
    readReport(
      database.reader(api.callerOf(request).tenantId),
      rollUps,
      asked,
      () => request.socket.destroyed,
    ),
  );

  api.read(waitApi.estimate, ({ db }) => estimateWait(db));

  chores.add(keepRollUpsReady(database, rollUps));
  return rollUps;
}
