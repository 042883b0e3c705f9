import type { Server } from '#core/server.ts';
import { reportsApi } from '#shared/api/reports.ts';
import { addDays, businessDayOf } from '#shared/time/business-day.ts';
import { readStore } from '../settings/store.ts';
import { readReport } from './report.ts';
import { RollUps } from './roll-ups.ts';

const ROLL_UP_EVERY_MS = 10 * 60 * 1000;
// A year, and the month in which it began.
const DAYS_KEPT_READY = 400;

export function reportRoutes({ api, chores, database }: Server): void {
  const rollUps = new RollUps(database, chores.stopping);

  // Not `api.read`, whose one transaction would hold SQLite's connection, and every order, until the report ended.
  api.direct(reportsApi.read, ({ request }, asked) =>
    readReport(database.reader(api.callerOf(request).tenantId), rollUps, asked),
  );

  chores.add({
    name: 'roll up past days',
    everyMs: ROLL_UP_EVERY_MS,
    async run(tenantId) {
      const db = database.reader(tenantId);
      const store = await readStore(db);
      const today = businessDayOf(db.now, store);
      await rollUps.tally(tenantId, store, {
        from: addDays(today, -DAYS_KEPT_READY),
        to: addDays(today, -1),
      });
    },
  });
}
