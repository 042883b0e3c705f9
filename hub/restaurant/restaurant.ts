import type { Server } from '#core/server.ts';
import { accountRoutes } from './accounts/routes.ts';
import type { Installer } from './accounts/support-contact.ts';
import { approvalRoutes } from './approvals/routes.ts';
import { auditRoutes } from './audit/routes.ts';
import { billRoutes } from './bills/routes.ts';
import { bookingRoutes } from './booking/routes.ts';
import { courseRoutes } from './courses/routes.ts';
import { customerRoutes } from './customers/routes.ts';
import { dashboardRoutes } from './dashboard/routes.ts';
import { discountRoutes } from './discounts/routes.ts';
import { enquiryRoutes } from './enquiries/routes.ts';
import { exportRoutes } from './exports/routes.ts';
import { goLiveRoutes } from './go-live/routes.ts';
import { houseRuleRoutes } from './house-rules/routes.ts';
import { importRoutes } from './imports/routes.ts';
import { inventoryRoutes } from './inventory/routes.ts';
import { invoiceRoutes } from './invoices/routes.ts';
import { kitchenRoutes } from './kitchen/routes.ts';
import { CartRelay } from './live/cart-relay.ts';
import { liveRoutes } from './live/routes.ts';
import { menuRoutes } from './menu/routes.ts';
import { moveRoutes } from './moves/routes.ts';
import { offlineSaleRoutes } from './offline-sales/routes.ts';
import { orderRoutes } from './orders/routes.ts';
import type { Paper } from './paper.ts';
import { photoRoutes } from './photos/routes.ts';
import { qrMenuRoutes } from './qr-menu/routes.ts';
import { refundRoutes } from './refunds/routes.ts';
import { reportRoutes } from './reports/routes.ts';
import { reservationRoutes } from './reservations/routes.ts';
import { sampleRoutes } from './sample/routes.ts';
import { screenRoutes } from './screens/routes.ts';
import { settingsRoutes } from './settings/routes.ts';
import { shiftRoutes } from './shifts/routes.ts';
import { Guests } from './site/guests.ts';
import { siteRoutes } from './site/routes.ts';
import type { Venues } from './site/venues.ts';
import { soldOutRoutes } from './sold-out/routes.ts';
import { stationRoutes } from './stations/routes.ts';
import { tableRoutes } from './tables/routes.ts';
import { userRoutes } from './users/routes.ts';
import type { Reach } from './webhooks/reach.ts';
import { serveWebhooks } from './webhooks/routes.ts';
import { websiteRoutes } from './website/routes.ts';
import { wholeExportRoutes } from './whole-export/routes.ts';

/** What differs between a hub and the cloud. */
export interface Surroundings {
  paper: Paper;
  installer: Installer;
  venues: Venues;
  reach: Reach;
}

/** Everything a restaurant does, wherever it is served from. */
export function serveRestaurant(
  server: Server,
  { paper, installer, venues, reach }: Surroundings,
): { carts: CartRelay; guests: Guests } {
  const { api } = server;
  const carts = new CartRelay(server.audience);

  accountRoutes(server, installer);
  userRoutes(api);
  liveRoutes(server, carts);
  screenRoutes(api, paper, carts);

  orderRoutes(server, paper);
  courseRoutes(api, paper);
  offlineSaleRoutes(api, paper);
  kitchenRoutes(api, paper);
  moveRoutes(api, paper);
  billRoutes(api, paper);
  discountRoutes(api, paper);
  refundRoutes(api, paper);

  settingsRoutes(api);
  menuRoutes(api);
  soldOutRoutes(api);
  stationRoutes(api);
  inventoryRoutes(api);
  tableRoutes(api);
  reservationRoutes(api);
  photoRoutes(server);

  dashboardRoutes(api);
  const rollUps = reportRoutes(server);
  invoiceRoutes(api, paper);
  customerRoutes(api);
  houseRuleRoutes(api);
  approvalRoutes(server);
  auditRoutes(api);
  shiftRoutes(api, paper, carts);
  importRoutes(server);
  exportRoutes(server, rollUps);
  sampleRoutes(api);
  goLiveRoutes(server);
  wholeExportRoutes(api);
  serveWebhooks(server, reach);

  const guests = new Guests(server, venues);
  siteRoutes(server, guests);
  bookingRoutes(server, guests);
  qrMenuRoutes(server, guests);
  websiteRoutes(api, guests);
  enquiryRoutes(server, guests);
  return { carts, guests };
}
