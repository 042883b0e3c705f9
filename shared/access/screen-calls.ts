import { approvalsApi } from '#shared/api/approvals.ts';
import { billPrintApi, billsApi } from '#shared/api/bills.ts';
import { coursesApi } from '#shared/api/courses.ts';
import { customersApi } from '#shared/api/customers.ts';
import { discountsApi } from '#shared/api/discounts.ts';
import type { Endpoint } from '#shared/api/endpoint.ts';
import { floorApi } from '#shared/api/floor.ts';
import { kitchenApi } from '#shared/api/kitchen.ts';
import { offlineSalesApi } from '#shared/api/offline-sales.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { tillLockApi } from '#shared/api/pins.ts';
import { posApi } from '#shared/api/pos.ts';
import { printersApi } from '#shared/api/printers.ts';
import { printingApi, tillPrintersApi } from '#shared/api/printing.ts';
import { receiptApi } from '#shared/api/receipt.ts';
import { refundsApi } from '#shared/api/refunds.ts';
import { screensApi } from '#shared/api/screens.ts';
import { sessionApi } from '#shared/api/session.ts';
import { drawerApi, shiftsApi } from '#shared/api/shifts.ts';
import { soldOutApi } from '#shared/api/sold-out.ts';
import { stationsApi } from '#shared/api/stations.ts';
import { troublesApi } from '#shared/api/troubles.ts';
import { waitApi } from '#shared/api/wait.ts';
import type { View } from '#shared/live/protocol.ts';
import type { ScreenRole } from './screen-roles.ts';

const everyScreen = [sessionApi.refresh, screensApi.settings];

/**
 * All that a paired screen may call, whoever stands at it. Its scope alone would open more: a cook's opens the
 * stock, and any session its own account. A new route is closed to screens until it is listed here.
 */
export const SCREEN_CALLS: Record<ScreenRole, readonly Endpoint[]> = {
  pos: [
    ...everyScreen,
    ...Object.values(posApi),
    ...Object.values(ordersApi),
    ...Object.values(coursesApi),
    floorApi.read,
    floorApi.moveParty,
    floorApi.moveItems,
    floorApi.moveSeat,
    ...Object.values(billsApi),
    billPrintApi.print,
    ...Object.values(receiptApi),
    ...Object.values(printingApi),
    ...Object.values(discountsApi),
    ...Object.values(refundsApi),
    ...Object.values(tillPrintersApi),
    ...Object.values(tillLockApi),
    ...Object.values(shiftsApi),
    drawerApi.open,
    approvalsApi.approvers,
    ...Object.values(soldOutApi),
    offlineSalesApi.replay,
    kitchenApi.collect,
    kitchenApi.rush,
    customersApi.find,
    customersApi.add,
    printersApi.list,
    printersApi.retry,
    printersApi.sendElsewhere,
    screensApi.registerTill,
    stationsApi.list,
    troublesApi.list,
  ],
  kitchen: [...everyScreen, stationsApi.list, ...Object.values(kitchenApi), ...Object.values(soldOutApi)],
  board: [...everyScreen, waitApi.estimate],
  customer: [...everyScreen, screensApi.showcase, screensApi.tills],
};

/** The one view of the live socket that each may open. */
export const SCREEN_VIEWS: Record<ScreenRole, View> = {
  pos: 'orders',
  kitchen: 'kitchen',
  board: 'board',
  customer: 'customer',
};
