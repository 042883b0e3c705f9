import type { Reader } from '#core/db/reader.ts';
import type { Api } from '#core/http/api.ts';
import { wholeExportApi } from '#shared/api/whole-export.ts';
import { Refusal } from '#shared/refusal.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { readStore } from '../settings/store.ts';
import { filesOf } from './files.ts';
import { zipOf } from './zip.ts';

/** For one restaurant. Each node counts for itself. */
const MOST_AT_ONCE = 2;

/** Some sheets read every sale to find their columns, before there is a stream to stop. */
function until(closed: AbortSignal, db: Reader): Reader {
  return new Proxy(db, {
    get(reader, name): unknown {
      closed.throwIfAborted();
      return Reflect.get(reader, name);
    },
  });
}

export function wholeExportRoutes(api: Api): void {
  const underWay = new Set<{ tenantId: string }>();

  api.download(wholeExportApi.restaurant, async (db, style) => {
    const store = await readStore(db);
    if ([...underWay].filter(({ tenantId }) => tenantId === db.tenantId).length >= MOST_AT_ONCE)
      throw new Refusal(
        429,
        'This restaurant is being downloaded already. Try again when that has finished.',
      );

    const turn = { tenantId: db.tenantId };
    underWay.add(turn);
    const body = zipOf((closed) => filesOf(until(closed, db), store, style));
    body.once('close', () => underWay.delete(turn));
    return { name: `restaurant-${businessDayOf(db.now, store)}.zip`, body };
  });
}
