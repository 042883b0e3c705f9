import type { Chore } from '#core/chores.ts';
import type { Database } from '#core/db/database.ts';
import type { StoreRow } from '#core/db/tables.ts';
import { addDays, businessDayOf } from '#shared/time/business-day.ts';
import { readStore } from '../settings/store.ts';
import type { RollUps } from './roll-ups.ts';

const LOOK_EVERY_MS = 10 * 60 * 1000;
// A year, and the month in which it began.
const DAYS_KEPT_READY = 400;
// A report follows fewer than this by itself, with no wait that anyone would notice.
const CHANGES_WORTH_A_PASS = 2000;

/** Under another clock it is another day, and every tally is to be made again. */
function dayOf(now: number, store: Pick<StoreRow, 'timeZone' | 'dayStartsAt'>): string {
  return `${businessDayOf(now, store)} ${store.timeZone} ${store.dayStartsAt}`;
}

/** Tallies a restaurant's past days when a new one begins, and when much has changed, so that no report has to. */
export function keepRollUpsReady(database: Database, rollUps: RollUps): Chore {
  const lastPass = new Map<string, { day: string; seq: number }>();
  return {
    name: 'roll up past days',
    everyMs: LOOK_EVERY_MS,
    async due() {
      const stores = await database.acrossRestaurants
        .selectFrom('tenants')
        .innerJoin('store', 'store.tenantId', 'tenants.id')
        .select(['tenants.id', 'seq', 'timeZone', 'dayStartsAt'])
        .execute();
      const now = database.clock();
      return stores.filter((store) => {
        const last = lastPass.get(store.id);
        return last?.day !== dayOf(now, store) || store.seq - last.seq >= CHANGES_WORTH_A_PASS;
      });
    },
    async run(tenantId) {
      const db = database.reader(tenantId);
      const { seq } = await db.tenant();
      const store = await readStore(db);
      const day = businessDayOf(db.now, store);
      await rollUps.tally(tenantId, store, { from: addDays(day, -DAYS_KEPT_READY), to: addDays(day, -1) });
      lastPass.set(tenantId, { day: dayOf(db.now, store), seq });
    },
  };
}
