import type { Endpoint } from '#shared/api/endpoint.ts';
import { offlineSalesApi } from '#shared/api/offline-sales.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { tillLockApi } from '#shared/api/pins.ts';
import { posApi } from '#shared/api/pos.ts';
import { printersApi } from '#shared/api/printers.ts';
import { screensApi } from '#shared/api/screens.ts';
import { sessionApi } from '#shared/api/session.ts';
import { soldOutApi } from '#shared/api/sold-out.ts';
import { troublesApi } from '#shared/api/troubles.ts';

export const LOCK_CALLS: ReadonlySet<Endpoint> = new Set(Object.values(tillLockApi));

/** What a till asks in its own name, locked or not. Every other call needs somebody at it. */
export const OPEN_CALLS: ReadonlySet<Endpoint> = new Set<Endpoint>([
  ...LOCK_CALLS,
  sessionApi.refresh,
  screensApi.settings,
  screensApi.registerTill,
  posApi.init,
  soldOutApi.list,
  ordersApi.init,
  printersApi.list,
  troublesApi.list,
  // The guest has been served or has paid, and the sale names its own seller.
  offlineSalesApi.replay,
]);
