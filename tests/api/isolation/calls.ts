// A well-formed call of every route that the cloud serves. A new route needs a line here before the isolation test
// passes. In a line:
//   <order>     is one of the caller's, and then one of another restaurant's, for which the call must be refused;
//   <till?>     is the same, but another's is taken like any unknown id, and the call goes through;
//   <my order>  is always the caller's.

import { createHmac } from 'node:crypto';
import { orderOf } from '#tests/support/owner.ts';
import { enquiryFrom } from '#tests/support/receiver.ts';
import { linkRequest, offlineSale, PRICE, type Cloud } from './things.ts';

export interface Call {
  /** The path's parameters, in order. */
  path?: string[];
  query?: Record<string, string>;
  body?: object;
  upload?: true;
  /** A file to import. */
  csv?: string;
  headers?: (cloud: Cloud) => Record<string, string>;
  /** Made first, though the call does not name it. */
  needs?: string;
  /** It leaves a restaurant unfit for the other calls, so it gets one of its own. */
  alone?: true;
}

export const METRICS_TOKEN = 'a-token-for-prometheus';

const title = '<my title>';
const tomorrow = new Date(Date.now() + 24 * 3_600_000).toISOString();
const cartLine = { id: '<itemWithOptions>', variant_id: '<variant>', addons_ids: ['<addon>'] };
const order = orderOf([cartLine], {
  ...{ orderId: '<my uuid>', deliveryType: 'dinein', tableId: '<table>', tillId: '<till?>' },
  ...{ customerType: 'CUSTOMER', customerId: '<phone>', tabId: null, follows: ['<order?>'] },
});
const paying = { taxTotal: 0, total: PRICE, paymentTypeId: '<paymentType>', tillId: '<till?>' };
const bill = (orderId: string) => ({ body: { orderIds: [orderId], subTotal: PRICE, ...paying } });
const twoOrders = { body: { orderIds: ['<order>', '<otherOrder>'] } };
// A tab's id is a label of the caller's own making, and excludes a table's, which is the one worth trying.
const move = { from: { tableId: '<takenTable>' }, to: { tableId: '<table>', tabId: null } };
const item = {
  title,
  price: PRICE,
  categoryId: '<category>',
  taxId: '<tax>',
  taxIds: ['<tax>'],
  takeawayTaxIds: ['<tax>'],
  deliveryTaxIds: ['<tax>'],
};
const tax = { title, rate: 5, type: 'exclusive' };
const table = { title, floor: 'Garden', seatingCapacity: 4 };
const booking = { date: tomorrow, status: 'booked', peopleCount: 2, tableId: ['<table>', '<otherTable>'] };
const nextWeek = new Date(Date.now() + 7 * 24 * 3_600_000).toISOString().slice(0, 10);
const byCode = { path: ['<my slug>', '<reservationCode>'] };

function signedByStripe({ stripe }: Cloud) {
  const time = Math.floor(Date.now() / 1000);
  const signature = createHmac('sha256', stripe.settings.webhookSecret).update(`${time}.{}`).digest('hex');
  return { 'stripe-signature': `t=${time},v1=${signature}` };
}

function optionCalls(list: string, option: string): Record<string, Call> {
  const root = `/menu-items/${list}/{itemId}`;
  return {
    [`POST ${root}/add`]: { path: ['<item>'], body: { title, price: 1 } },
    [`POST ${root}/update/{id}`]: { path: ['<itemWithOptions>', option], body: { title, price: 1 } },
    [`POST ${root}/reorder`]: { path: ['<itemWithOptions>'], body: { ids: [option] } },
    [`DELETE ${root}/delete/{id}`]: { path: ['<itemWithOptions>', option] },
  };
}

function cardCalls(list: string, card: string, body: object): Record<string, Call> {
  const root = `/settings/website/${list}`;
  return {
    [`POST ${root}/add`]: { body },
    [`POST ${root}/reorder`]: { body: { ids: [card] } },
    [`POST ${root}/{id}/update`]: { path: [card], body },
    [`POST ${root}/{id}/upload-picture`]: { path: [card], upload: true },
    [`POST ${root}/{id}/remove-picture`]: { path: [card] },
    [`DELETE ${root}/{id}`]: { path: [card] },
  };
}

/** The reads that name nothing. */
export const PLAIN_READS =
  `/healthz /readyz /openapi.json /screens/build /auth/setup /auth/devices /support /contact /users
  /billing/plan /auth/subscription-details /pos/init /orders/init /screens/init /screens/showcase /tills /orders
  /kitchen /offline-sales/to-check /dashboard /reports /invoices /invoices/init /go-live /menu-items
  /sold-out /sold-out/dishes
  /settings/store-setting /settings/print-setting /settings/payment-types /settings/categories /settings/taxes
  /settings/website /settings/website/legal
  /settings/house-rules /approvers /audit /screens/wait
  /floor /settings/store-tables /alchoholinventory /alchoholinventory/menu-items /alchoholinventory/pours
  /kitchen/stations /settings/stations/routing
  /shifts /shifts/now /shifts/loose-ends
  /enquiries /settings/webhooks /settings/webhooks/deliveries
  /reservations /reservations/init /reservations/getoccupiedtables /hubs /sync/conflicts
  /settings/public-address`.split(/\s+/);

/** Tried as sockets, in tests of their own. */
export const SOCKETS = ['GET /live', 'GET /sync'];

export const CALLS: Record<string, Call> = {
  ...Object.fromEntries(PLAIN_READS.map((path) => [`GET ${path}`, {}])),
  'GET /metrics': { headers: () => ({ authorization: `Bearer ${METRICS_TOKEN}` }) },

  'POST /auth/signup': { body: { biz_name: title, username: '<my newUsername>', password: '<my password>' } },
  'POST /auth/signin': {
    body: { username: '<ownerName>', password: '<my password>', restaurant: '<tenant>' },
  },
  'POST /auth/refresh-token': {},
  'POST /auth/signout': { alone: true },
  'POST /auth/change-password': { alone: true, body: { currentPassword: '<my password>', password: title } },
  'POST /auth/remove-device': { body: { device_id: '<device>' } },
  // Anyone may have a link sent to any owner.
  'POST /auth/forgot-password': { body: { username: '<my ownerName>' } },
  'POST /auth/reset-password/{token}': { path: ['<tenant>.<my resetSecret>'], body: { password: title } },

  'POST /billing/webhook': { headers: signedByStripe },
  'POST /auth/stripe-product-lookup': { alone: true, needs: 'lapsed', body: { id: 'servery_monthly' } },
  'POST /auth/cancel-subscription': { alone: true, body: { id: '<subscription>' } },
  'POST /billing/open-invoice': { alone: true, needs: 'failedRenewal' },
  'POST /billing/portal': {},
  'POST /billing/check': {},

  'POST /hubs/link-code': {},
  'POST /hubs/{id}/unlink': { alone: true, path: ['<hub>'] },
  'POST /hubs/{id}/revoke': { alone: true, path: ['<hub>'] },
  'POST /sync/conflicts/{id}/dismiss': { path: ['<conflict>'] },
  // The code is a secret, and alone says which restaurant a hub joins.
  'POST /sync/link': {
    alone: true,
    body: linkRequest('<my linkCode>', {
      ...{ id: '<restaurant?>', logId: '<logId?>', isInUse: true },
      ...{ stamp: '000000000000000-0000-000000000000', epoch: 0 },
    }),
  },

  'POST /users/add': { body: { name: title, username: '<my newUsername>', password: title } },
  'POST /users/update/{username}': { path: ['<username>'], body: { name: title } },
  'POST /users/update-password/{username}': { path: ['<username>'], body: { password: title } },
  'DELETE /users/delete/{username}': { path: ['<username>'] },

  'POST /shifts/open': { body: { tillId: '<till>', float: PRICE } },
  'POST /shifts/gather': { needs: 'saleOutsideShifts', alone: true },
  'POST /shifts/{id}/cash': {
    path: ['<shift>'],
    body: { tillId: '<till?>', direction: 'in', amount: PRICE, reason: title },
  },
  'POST /shifts/{id}/close': {
    path: ['<shift>'],
    body: { tillId: '<till?>', counted: PRICE, despiteLooseEnds: true },
  },
  'POST /shifts/{id}/report': { path: ['<shift>'], body: { tillId: '<till?>' } },
  'POST /shifts/{id}/print': { path: ['<shift>'], body: { tillId: '<till?>' } },
  'GET /shifts/{id}': { path: ['<shift>'] },

  'POST /tills/register': { body: { id: '<till?>' } },
  'POST /pos/create-order': { body: order },
  'POST /pos/create-order-and-invoice': { body: { ...order, netTotal: PRICE, ...paying } },
  // What was sold is kept as the till tells it, ids and all. A test of its own gives it another restaurant's.
  'POST /pos/replay-order': {
    body: offlineSale(
      {
        ...{ orderId: '<my uuid>', restaurantId: '<restaurant>', soldBy: '<user?>' },
        ...{
          tableId: '<table?>',
          customerType: 'CUSTOMER',
          customerId: '<phone?>',
          tabId: null,
          follows: ['<order?>'],
        },
        payment: { type: { id: '<my paymentType>', title, kind: 'card' }, total: PRICE, takenBy: '<user?>' },
      },
      { menuItemId: '<my item>' },
    ),
  },
  'POST /offline-sales/{orderId}/checked': { path: ['<offlineSale>'] },
  'POST /orders/update-status/{id}': {
    path: ['<orderItem>'],
    body: { status: 'preparing', tillId: '<till?>' },
  },
  'POST /floor/move-party': { body: { ...move, orderIds: ['<seatedOrder>'] } },
  'POST /floor/move-items': {
    body: { ...move, items: [{ id: '<seatedItem>', quantity: 1, of: 1 }] },
  },
  'POST /floor/move-seat': { body: { ...move, seat: 1 }, needs: 'seatedOrder' },
  'POST /orders/deliver-all': twoOrders,
  'POST /orders/fire': twoOrders,
  'POST /orders/fire-item/{id}': { path: ['<orderItem>'] },
  'POST /orders/hold-item/{id}': { path: ['<orderItem>'] },
  'POST /orders/serve': { body: { itemIds: ['<orderItem>'] } },
  'POST /orders/guests': { body: { orderIds: ['<order>', '<otherOrder>'], guests: 4 } },
  'POST /orders/seat-item/{id}': { path: ['<orderItem>'], body: { seat: 2 } },
  'POST /orders/cancel': { body: { ...twoOrders.body, tillId: '<till?>' } },
  'POST /orders/complete': { body: { orderIds: ['<paidAtTable>'] } },
  'POST /orders/complete-order-payment-summary': { body: { orderIds: ['<order>'] } },
  'POST /orders/pay': bill('<order>'),
  'POST /orders/complete-and-pay-order': bill('<servedAtTable>'),
  'POST /bills/split': {
    body: {
      orderIds: ['<order>'],
      plan: { by: 'item', shares: [1, 2].map(() => [{ id: '<orderItem>', quantity: 1 }]) },
    },
  },
  'POST /bills/join': twoOrders,
  'POST /bills/pay': {
    body: { orderIds: ['<splitOrder>'], shareId: '<share>', due: PRICE / 2, amount: 1, ...paying },
  },
  'POST /bills/payments/{paymentId}/reverse': { path: ['<partPayment>'], body: { tillId: '<till?>' } },
  'POST /bills/service-charge': { body: { orderIds: ['<order>'], charged: false } },
  'POST /bills/read': { body: { orderIds: ['<splitOrder>'], shareId: '<share>' } },
  'POST /orders/{orderId}/collect': { path: ['<readyOrder>'] },
  'POST /kitchen/{id}': { path: ['<orderItem>'], body: { status: 'preparing' } },
  'POST /kitchen/{id}/seen': { path: ['<cancelledItem>'] },
  'POST /kitchen/orders/{orderId}/bump': { path: ['<order>'] },
  'POST /kitchen/orders/{orderId}/recall': { path: ['<readyOrder>'] },
  'POST /kitchen/orders/{orderId}/call': { path: ['<readyOrder>'] },
  'POST /kitchen/orders/{orderId}/rush': { path: ['<order>'] },
  'GET /orders/{orderId}/receipt': { path: ['<order>'] },
  'GET /invoices/{invoiceId}/receipt': { path: ['<invoice>'] },
  'POST /invoices/{invoiceId}/refund': {
    path: ['<invoice>'],
    body: { reason: 'Cold', amount: 1, tillId: '<till?>' },
  },
  'GET /invoices/{invoiceId}/refundable': { path: ['<invoice>'] },
  'GET /credit-notes/{creditNoteId}': { path: ['<creditNote>'] },
  'GET /invoices/today': { needs: 'invoice' },
  'POST /orders/discount': { body: { orderIds: ['<order>'], percent: 10, reason: 'Regular' } },
  'POST /orders/remove-discount': { body: { items: [{ id: '<orderItem>' }] } },
  'POST /orders/write-off': { body: { orderIds: ['<order>'], reason: 'Walked out', tillId: '<till?>' } },
  'GET /invoices/search': { query: { q: '<phone?>' }, needs: 'invoice' },
  'POST /invoices/orders': { body: { orderIds: ['<readyOrder>'] } },

  'GET /customers': { query: { filter: '<phone?>' } },
  'GET /customers/{phone}': { path: ['<phone>'] },
  'POST /customers/add': { body: { phone: '<my newPhone>', name: title } },
  'POST /customers/{phone}/update': { path: ['<phone>'], body: { name: title } },
  'DELETE /customers/{phone}/delete': { path: ['<phone>'] },

  'POST /imports/menu': { csv: `Name,Price,Servery id\n${title},9,<item?>` },
  'POST /imports/customers': { csv: `Name,Phone\n${title},<my newPhone>` },
  'GET /exports/customers': {},
  'GET /exports/invoices': { needs: 'invoice' },
  'GET /exports/invoice-lines': { needs: 'invoice' },
  'GET /exports/report': { query: { section: 'items' }, needs: 'invoice' },
  'GET /exports/journal': { needs: 'invoice' },
  'GET /exports/shifts': {},
  'GET /exports/stock': {},
  'GET /exports/audit': {},
  'GET /exports/menu': {},
  'GET /exports/menu-template': {},
  'GET /exports/customers-template': {},
  // A zip hides its text from this test, so its own test unpacks it.
  'GET /exports/restaurant': {},

  'GET /reservations/search': { query: { q: '<reservationCode?>' } },
  'GET /reservations/getavailabletables': {
    query: { date: new Date().toISOString(), except: '<reservation?>' },
  },
  'POST /reservations/add': { body: { ...booking, customerId: '<my phone>' } },
  'POST /reservations/update/{id}': { path: ['<reservation>'], body: booking },
  'POST /reservations/update-status/{id}': { path: ['<reservation>'], body: { status: 'cancelled' } },
  'DELETE /reservations/delete/{id}': { path: ['<reservation>'] },

  'GET /settings/online-booking': {},
  'POST /settings/online-booking': { body: { largestParty: 6 } },
  'GET /venues/{slug}/booking': { path: ['<my bookableSlug>'] },
  'GET /venues/{slug}/booking/times': {
    path: ['<my bookableSlug>'],
    query: { date: nextWeek, peopleCount: '2' },
  },
  'POST /venues/{slug}/bookings': {
    path: ['<my bookableSlug>'],
    body: { time: `${nextWeek}T19:00`, peopleCount: 2, name: title, phone: '<phone?>' },
  },
  'GET /venues/{slug}/bookings/{code}': byCode,
  'GET /venues/{slug}/bookings/{code}/calendar.ics': byCode,
  'POST /venues/{slug}/bookings/{code}/cancel': byCode,

  'POST /settings/sample-restaurant': { alone: true },
  'POST /go-live': {
    alone: true,
    needs: 'invoice',
    body: { sales: 'clear', removeSample: true, confirmation: 'delete 1 order' },
  },
  'POST /settings/store-setting': { body: { image: '<photo>' } },
  'POST /settings/store-setting/upload-logo': { upload: true },
  'POST /settings/store-setting/remove-logo': {},
  'POST /settings/print-setting': { body: { header: title } },
  'POST /settings/payment-types/add': { body: { title } },
  'POST /settings/payment-types/{id}/update': { path: ['<paymentType>'], body: { title } },
  'POST /settings/payment-types/{id}/toggle': { path: ['<paymentType>'], body: { isActive: false } },
  'DELETE /settings/payment-types/{id}': { path: ['<paymentType>'] },
  'POST /settings/taxes/add': { body: tax },
  'POST /settings/taxes/{id}/update': { path: ['<tax>'], body: tax },
  'DELETE /settings/taxes/{id}': { path: ['<tax>'] },
  'POST /settings/store-tables/add': { body: table },
  'POST /settings/store-tables/{id}/update': { path: ['<table>'], body: table },
  'POST /settings/store-tables/arrange': { body: { tables: [{ id: '<table>', spot: null }] } },
  'POST /settings/store-tables/reorder': { body: { ids: ['<otherTable>', '<table>'] } },
  'DELETE /settings/store-tables/{id}': { path: ['<table>'] },
  'POST /settings/stations/add': { body: { title } },
  'POST /settings/stations/{id}/update': { path: ['<station>'], body: { title } },
  'POST /settings/stations/reorder': { body: { ids: ['<station>'] } },
  'DELETE /settings/stations/{id}': { path: ['<station>'] },
  'POST /settings/categories/{id}/station': { path: ['<category>'], body: { stationId: '<station>' } },
  'POST /menu-items/{id}/station': { path: ['<item>'], body: { stationId: '<station>' } },
  'POST /settings/categories/add': { body: { title } },
  'POST /settings/categories/{id}/update': { path: ['<category>'], body: { title } },
  'POST /settings/categories/reorder': { body: { ids: ['<category>'] } },
  'DELETE /settings/categories/{id}': { path: ['<category>'] },
  'POST /settings/house-rules': { body: { tips: true } },
  'POST /settings/website': { body: { isPublished: true, headline: title } },
  'POST /settings/website/upload-picture': { upload: true },
  'POST /settings/website/remove-picture': {},
  'POST /settings/website/legal': { body: { privacy: title } },
  ...cardCalls('areas', '<diningArea>', { title }),
  ...cardCalls('testimonials', '<testimonial>', { quote: title, name: title }),
  'GET /venues/{slug}/landing': { path: ['<my slug>'] },
  'GET /venues/{slug}/legal': { path: ['<my slug>'], query: { page: 'privacy' } },

  // A photo's whole address is for guests, who are not signed in.
  'GET /venues/{slug}': { path: ['<my slug>'] },
  'POST /settings/public-address': { body: { slug: '<slug>' } },
  'GET /qrmenu/{qrcode}': { path: ['<my qrCode>'] },
  'GET /photos/{id}': { path: ['<my tenant>.<photoHash>'] },
  'GET /menu-items/{id}': { path: ['<item>'] },
  'POST /menu-items/add': { body: item },
  'POST /menu-items/update/{id}': { path: ['<item>'], body: item },
  'POST /menu-items/update/{id}/upload-photo': { path: ['<item>'], upload: true },
  'POST /menu-items/update/{id}/remove-photo': { path: ['<item>'] },
  'POST /menu-items/reorder': { body: { ids: ['<itemWithOptions>', '<item>'] } },
  'DELETE /menu-items/delete/{id}': { path: ['<item>'] },
  'POST /menu-items/{id}/sold-out': { path: ['<item>'], body: { left: 500 } },
  'POST /menu-items/addon-groups/{itemId}/add': {
    path: ['<itemWithOptions>'],
    body: { title, addonIds: ['<addon>'] },
  },
  'POST /menu-items/addon-groups/{itemId}/update/{id}': {
    path: ['<itemWithOptions>', '<addonGroup>'],
    body: { title, addonIds: ['<groupedAddon>'] },
  },
  'DELETE /menu-items/addon-groups/{itemId}/delete/{id}': { path: ['<itemWithOptions>', '<addonGroup>'] },
  ...optionCalls('variants', '<variant>'),
  ...optionCalls('addons', '<addon>'),

  'GET /venues/{slug}/class-enquiry': { path: ['<my slug>'] },
  'POST /venues/{slug}/class-enquiry': { path: ['<my slug>'], body: enquiryFrom(title) },
  'POST /enquiries/{id}/answered': { path: ['<enquiry>'], body: { answered: true } },
  'DELETE /enquiries/{id}': { path: ['<enquiry>'] },
  'POST /settings/webhooks': { body: { event: 'reservation.occupied', url: '' } },
  'POST /settings/webhooks/renew-secret': {},
  'POST /settings/webhooks/test': { needs: 'delivery', body: { event: 'reservation.occupied' } },
  'POST /settings/webhooks/deliveries/{id}/send-again': { path: ['<delivery>'] },

  'GET /alchoholinventory/{id}/history': { path: ['<stock>'] },
  'POST /alchoholinventory/addandupdate': { body: { name: title, total_quantity_ml: 700 } },
  'POST /alchoholinventory/{id}/count': { path: ['<stock>'], body: { ml: 500 } },
  'POST /alchoholinventory/{id}/waste': { path: ['<stock>'], body: { ml: 50, note: 'Spilt' } },
  'POST /alchoholinventory/{id}/low-level': { path: ['<stock>'], body: { ml: 50 } },
  'DELETE /alchoholinventory/{id}': { path: ['<stock>'] },
  'POST /alchoholinventory/pours/{id}': { path: ['<item>'], body: { stock: title, ml: 40 } },
  'DELETE /alchoholinventory/pours/{id}': { path: ['<poured>'] },
};

/** For the routes whose fields cannot all be given at once. */
const OTHER_WAYS: Record<string, Call> = {
  'POST /kitchen/orders/{orderId}/bump': {
    path: ['<order>'],
    body: { stationId: '<station>', itemIds: ['<orderItem?>'] },
  },
  'POST /kitchen/orders/{orderId}/recall': {
    path: ['<readyOrder>'],
    body: { stationId: '<station>', itemIds: ['<readyItem>'] },
  },
  'POST /bills/split': {
    body: {
      orderIds: ['<order>'],
      plan: { by: 'item', shares: [1, 2].map(() => [{ id: '<orderItem>', quantity: 1 }]) },
    },
  },
  'POST /bills/pay': { body: { orderIds: ['<splitOrder>'], shareId: '<share>', due: PRICE / 2 } },
  'POST /bills/read': { body: { orderIds: ['<splitOrder>'], shareId: '<share>' } },
  'POST /orders/discount': { body: { items: [{ id: '<orderItem>' }], comp: true, reason: 'Regular' } },
  'POST /orders/remove-discount': { body: { orderIds: ['<order>'] } },
  'POST /invoices/{invoiceId}/refund': {
    path: ['<typedInvoice>'],
    body: { reason: 'Cold', lines: [{ lineId: '<invoiceLine>' }], paymentTypeId: '<paymentType>' },
  },
};

export const EVERY_CALL = [...Object.entries(CALLS), ...Object.entries(OTHER_WAYS)];
