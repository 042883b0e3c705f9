// Who may call what, written out from the screens' guards. It imports nothing from the product, so that the
// product cannot agree with itself. A new route needs a line here before the access test passes.

export const ALL_SCOPES =
  `DASHBOARD POS CUSTOMER_DISPLAY KITCHEN_DISPLAY ORDER_STATUS_DISPLAY ORDER_STATUS ORDERS
  KITCHEN RESERVATIONS VIEW_RESERVATIONS MANAGE_RESERVATIONS CUSTOMERS VIEW_CUSTOMERS MANAGE_CUSTOMERS INVOICES
  MEMBERSHIP INVENTORY VIEW_INVENTORY MANAGE_INVENTORY SETTINGS REPORTS`.split(/\s+/);

export const SIGNED_OUT = 'signed out';
export const NO_SCOPES = 'no scopes';

/** Not even the admin. */
export const PAIRED_TILL_ONLY = ['a paired till'];

const STAFF = [NO_SCOPES, ...ALL_SCOPES];
const ANYONE = [SIGNED_OUT, ...STAFF];
const TILL = ['POS'];
const ORDERS = ['POS', 'ORDERS', 'ORDER_STATUS'];
const KITCHEN = ['KITCHEN', 'KITCHEN_DISPLAY'];
const CUSTOMER_DISPLAY = ['CUSTOMER_DISPLAY', 'POS'];
const EDIT_RESERVATIONS = ['RESERVATIONS', 'MANAGE_RESERVATIONS'];
const RESERVATIONS = [...EDIT_RESERVATIONS, 'VIEW_RESERVATIONS'];
const EDIT_CUSTOMERS = ['CUSTOMERS', 'MANAGE_CUSTOMERS'];
const CUSTOMERS = [...EDIT_CUSTOMERS, 'VIEW_CUSTOMERS'];
const RECEIPTS = [...ORDERS, 'INVOICES'];
const SETTINGS = ['SETTINGS'];
const EDIT_INVENTORY = [...KITCHEN, 'INVENTORY', 'MANAGE_INVENTORY'];
const INVENTORY = [...EDIT_INVENTORY, 'VIEW_INVENTORY'];
const OFFICE = ALL_SCOPES.filter((scope) => !['CUSTOMER_DISPLAY', 'ORDER_STATUS_DISPLAY'].includes(scope));
const ANY_SCREEN = [...ORDERS, ...KITCHEN, 'ORDER_STATUS_DISPLAY', 'CUSTOMER_DISPLAY'];

/** By the socket's query. */
export const WHO_MAY_LISTEN: Record<string, string[]> = {
  '': ANY_SCREEN,
  '?view=orders': [...ORDERS, ...KITCHEN],
  '?view=orders&till=any': TILL,
  '?view=kitchen': KITCHEN,
  '?view=board': [...ORDERS, ...KITCHEN, 'ORDER_STATUS_DISPLAY'],
  '?view=customer&till=any': CUSTOMER_DISPLAY,
  '?view=office': OFFICE,
};

/** By method and path, less the API's root. */
const IN_BOTH_ROLES: Record<string, string[]> = {
  'GET /qrmenu/{qrcode}': ANYONE,
  'GET /venues/{slug}/landing': ANYONE,
  'GET /venues/{slug}/legal': ANYONE,
  'GET /venues/{slug}': ANYONE,
  'GET /settings/public-address': SETTINGS,
  'POST /settings/public-address': SETTINGS,

  'GET /sync/conflicts': SETTINGS,
  'POST /sync/conflicts/{id}/dismiss': SETTINGS,

  'GET /healthz': ANYONE,
  'GET /openapi.json': ANYONE,
  'GET /auth/setup': ANYONE,
  'POST /auth/signup': ANYONE,
  'POST /auth/signin': ANYONE,
  'POST /auth/signout': ANYONE,
  'POST /auth/forgot-password': ANYONE,
  'POST /auth/reset-password/{token}': ANYONE,
  'POST /auth/refresh-token': STAFF,
  'POST /auth/change-password': STAFF,
  'GET /auth/devices': STAFF,
  'POST /auth/remove-device': STAFF,
  'GET /support': STAFF,
  'GET /auth/subscription-details': STAFF,

  'GET /live': ANY_SCREEN,
  'GET /screens/build': ANYONE,
  'GET /screens/init': STAFF,
  'GET /screens/showcase': CUSTOMER_DISPLAY,
  'GET /tills': CUSTOMER_DISPLAY,
  'POST /tills/register': TILL,

  'GET /pos/init': TILL,
  'POST /pos/create-order': TILL,
  'POST /pos/replay-order': TILL,
  'GET /offline-sales/to-check': ['DASHBOARD', 'INVOICES'],
  'POST /offline-sales/{orderId}/checked': ['DASHBOARD', 'INVOICES'],
  'POST /pos/create-order-and-invoice': TILL,
  'GET /reservations/getoccupiedtables': [...TILL, ...RESERVATIONS],

  'GET /reservations': RESERVATIONS,
  'GET /reservations/init': RESERVATIONS,
  'GET /reservations/search': RESERVATIONS,
  'GET /reservations/getavailabletables': RESERVATIONS,
  'POST /reservations/add': EDIT_RESERVATIONS,
  'POST /reservations/update/{id}': EDIT_RESERVATIONS,
  'POST /reservations/update-status/{id}': EDIT_RESERVATIONS,
  'DELETE /reservations/delete/{id}': EDIT_RESERVATIONS,

  'GET /venues/{slug}/booking': ANYONE,
  'GET /venues/{slug}/booking/times': ANYONE,
  'POST /venues/{slug}/bookings': ANYONE,
  'GET /venues/{slug}/bookings/{code}': ANYONE,
  'GET /venues/{slug}/bookings/{code}/calendar.ics': ANYONE,
  'POST /venues/{slug}/bookings/{code}/cancel': ANYONE,
  'GET /settings/online-booking': SETTINGS,
  'POST /settings/online-booking': SETTINGS,

  'GET /orders': ORDERS,
  'GET /orders/init': ORDERS,
  'POST /orders/update-status/{id}': ORDERS,
  'GET /floor': ORDERS,
  'POST /floor/move-party': ORDERS,
  'POST /floor/move-items': ORDERS,
  'POST /floor/move-seat': ORDERS,
  'POST /orders/deliver-all': ORDERS,
  'POST /orders/fire': ORDERS,
  'POST /orders/fire-item/{id}': ORDERS,
  'POST /orders/hold-item/{id}': ORDERS,
  'POST /orders/serve': ORDERS,
  'POST /orders/guests': ORDERS,
  'POST /orders/seat-item/{id}': ORDERS,
  'POST /orders/cancel': ORDERS,
  'POST /orders/complete': ORDERS,
  'POST /orders/complete-order-payment-summary': ORDERS,
  'POST /orders/complete-and-pay-order': ORDERS,
  'POST /orders/pay': ORDERS,
  'POST /bills/split': ORDERS,
  'POST /bills/join': ORDERS,
  'POST /bills/pay': ORDERS,
  'POST /bills/payments/{paymentId}/reverse': ORDERS,
  'POST /bills/service-charge': ORDERS,
  'POST /bills/read': ORDERS,
  'POST /orders/{orderId}/collect': [...ORDERS, ...KITCHEN],

  'GET /kitchen': KITCHEN,
  'POST /kitchen/{id}': KITCHEN,
  'POST /kitchen/{id}/seen': KITCHEN,
  'POST /kitchen/orders/{orderId}/bump': KITCHEN,
  'POST /kitchen/orders/{orderId}/recall': KITCHEN,
  'POST /kitchen/orders/{orderId}/call': KITCHEN,
  'POST /kitchen/orders/{orderId}/rush': [...ORDERS, ...KITCHEN],

  'GET /orders/{orderId}/receipt': RECEIPTS,
  'GET /invoices/{invoiceId}/receipt': RECEIPTS,
  'POST /invoices/{invoiceId}/refund': RECEIPTS,
  'GET /invoices/{invoiceId}/refundable': RECEIPTS,
  'GET /credit-notes/{creditNoteId}': RECEIPTS,
  'GET /invoices/today': ORDERS,
  'POST /orders/discount': ORDERS,
  'POST /orders/remove-discount': ORDERS,
  'POST /orders/write-off': ORDERS,

  'GET /dashboard': ['DASHBOARD'],
  'GET /reports': ['REPORTS'],
  'GET /invoices': ['INVOICES'],
  'GET /invoices/init': ['INVOICES'],
  'GET /invoices/search': ['INVOICES'],
  'POST /invoices/orders': ['INVOICES'],

  'GET /venues/{slug}/class-enquiry': ANYONE,
  'POST /venues/{slug}/class-enquiry': ANYONE,
  'GET /enquiries': ['MEMBERSHIP'],
  'POST /enquiries/{id}/answered': ['MEMBERSHIP'],
  'DELETE /enquiries/{id}': ['MEMBERSHIP'],
  'GET /shifts/now': ORDERS,
  'GET /shifts/loose-ends': ORDERS,
  'POST /shifts/open': ORDERS,
  'POST /shifts/gather': ORDERS,
  'POST /shifts/{id}/cash': ORDERS,
  'POST /shifts/{id}/close': ORDERS,
  'POST /shifts/{id}/report': ORDERS,
  'POST /shifts/{id}/print': ORDERS,
  'GET /shifts': ['REPORTS'],
  'GET /shifts/{id}': ['REPORTS'],

  'GET /settings/house-rules': SETTINGS,
  'POST /settings/house-rules': SETTINGS,
  'GET /screens/wait': [...ORDERS, ...KITCHEN, 'ORDER_STATUS_DISPLAY'],
  'GET /approvers': RECEIPTS,
  'GET /audit': ['REPORTS', 'SETTINGS'],

  'GET /settings/webhooks': SETTINGS,
  'POST /settings/webhooks': SETTINGS,
  'POST /settings/webhooks/renew-secret': SETTINGS,
  'POST /settings/webhooks/test': SETTINGS,
  'GET /settings/webhooks/deliveries': SETTINGS,
  'POST /settings/webhooks/deliveries/{id}/send-again': SETTINGS,

  'GET /customers': CUSTOMERS,
  'GET /customers/{phone}': [...CUSTOMERS, ...TILL, ...EDIT_RESERVATIONS],
  'POST /customers/add': [...EDIT_CUSTOMERS, ...TILL],
  'POST /customers/{phone}/update': EDIT_CUSTOMERS,
  'DELETE /customers/{phone}/delete': EDIT_CUSTOMERS,

  'POST /imports/menu': SETTINGS,
  'POST /imports/customers': EDIT_CUSTOMERS,
  'GET /exports/menu': SETTINGS,
  'GET /exports/menu-template': SETTINGS,
  'GET /exports/customers-template': EDIT_CUSTOMERS,
  'GET /exports/restaurant': [],

  'GET /users': SETTINGS,
  'POST /users/add': SETTINGS,
  'POST /users/update/{username}': SETTINGS,
  'POST /users/update-password/{username}': SETTINGS,
  'DELETE /users/delete/{username}': SETTINGS,

  'POST /settings/sample-restaurant': SETTINGS,
  'GET /settings/store-setting': SETTINGS,
  'POST /settings/store-setting': SETTINGS,
  'POST /settings/store-setting/upload-logo': SETTINGS,
  'POST /settings/store-setting/remove-logo': SETTINGS,
  'GET /settings/website': SETTINGS,
  'POST /settings/website': SETTINGS,
  'POST /settings/website/upload-picture': SETTINGS,
  'POST /settings/website/remove-picture': SETTINGS,
  'GET /settings/website/legal': SETTINGS,
  'POST /settings/website/legal': SETTINGS,
  'POST /settings/website/areas/add': SETTINGS,
  'POST /settings/website/areas/reorder': SETTINGS,
  'POST /settings/website/areas/{id}/update': SETTINGS,
  'POST /settings/website/areas/{id}/upload-picture': SETTINGS,
  'POST /settings/website/areas/{id}/remove-picture': SETTINGS,
  'DELETE /settings/website/areas/{id}': SETTINGS,
  'POST /settings/website/testimonials/add': SETTINGS,
  'POST /settings/website/testimonials/reorder': SETTINGS,
  'POST /settings/website/testimonials/{id}/update': SETTINGS,
  'POST /settings/website/testimonials/{id}/upload-picture': SETTINGS,
  'POST /settings/website/testimonials/{id}/remove-picture': SETTINGS,
  'DELETE /settings/website/testimonials/{id}': SETTINGS,
  'GET /settings/print-setting': SETTINGS,
  'POST /settings/print-setting': SETTINGS,
  'GET /settings/payment-types': SETTINGS,
  'POST /settings/payment-types/add': SETTINGS,
  'POST /settings/payment-types/{id}/update': SETTINGS,
  'POST /settings/payment-types/{id}/toggle': SETTINGS,
  'DELETE /settings/payment-types/{id}': SETTINGS,
  'GET /settings/taxes': SETTINGS,
  'POST /settings/taxes/add': SETTINGS,
  'POST /settings/taxes/{id}/update': SETTINGS,
  'DELETE /settings/taxes/{id}': SETTINGS,
  'GET /kitchen/stations': [...KITCHEN, ...ORDERS, ...SETTINGS],
  'POST /settings/stations/add': SETTINGS,
  'POST /settings/stations/{id}/update': SETTINGS,
  'POST /settings/stations/reorder': SETTINGS,
  'DELETE /settings/stations/{id}': SETTINGS,
  'GET /settings/stations/routing': SETTINGS,
  'POST /settings/categories/{id}/station': SETTINGS,
  'POST /menu-items/{id}/station': SETTINGS,
  'GET /settings/store-tables': [...SETTINGS, ...TILL, ...RESERVATIONS],
  'POST /settings/store-tables/add': SETTINGS,
  'POST /settings/store-tables/{id}/update': SETTINGS,
  'POST /settings/store-tables/arrange': SETTINGS,
  'POST /settings/store-tables/reorder': SETTINGS,
  'DELETE /settings/store-tables/{id}': SETTINGS,
  'GET /settings/categories': SETTINGS,
  'POST /settings/categories/add': SETTINGS,
  'POST /settings/categories/{id}/update': SETTINGS,
  'POST /settings/categories/reorder': SETTINGS,
  'DELETE /settings/categories/{id}': SETTINGS,

  'GET /go-live': SETTINGS,
  'POST /go-live': SETTINGS,

  'GET /alchoholinventory': INVENTORY,
  'GET /alchoholinventory/menu-items': INVENTORY,
  'GET /alchoholinventory/{id}/history': INVENTORY,
  'POST /alchoholinventory/addandupdate': EDIT_INVENTORY,
  'POST /alchoholinventory/{id}/count': EDIT_INVENTORY,
  'POST /alchoholinventory/{id}/waste': EDIT_INVENTORY,
  'POST /alchoholinventory/{id}/low-level': EDIT_INVENTORY,
  'DELETE /alchoholinventory/{id}': EDIT_INVENTORY,
  'GET /alchoholinventory/pours': [...INVENTORY, ...SETTINGS],
  'POST /alchoholinventory/pours/{id}': [...EDIT_INVENTORY, ...SETTINGS],
  'DELETE /alchoholinventory/pours/{id}': [...EDIT_INVENTORY, ...SETTINGS],

  'GET /photos/{id}': ANYONE,
  'GET /menu-items': SETTINGS,
  'GET /menu-items/{id}': SETTINGS,
  'POST /menu-items/add': SETTINGS,
  'POST /menu-items/update/{id}': SETTINGS,
  'POST /menu-items/update/{id}/upload-photo': SETTINGS,
  'POST /menu-items/update/{id}/remove-photo': SETTINGS,
  'POST /menu-items/addon-groups/{itemId}/add': SETTINGS,
  'POST /menu-items/addon-groups/{itemId}/update/{id}': SETTINGS,
  'DELETE /menu-items/addon-groups/{itemId}/delete/{id}': SETTINGS,
  'GET /sold-out': [...TILL, ...KITCHEN, ...SETTINGS],
  'GET /sold-out/dishes': [...TILL, ...KITCHEN, ...SETTINGS],
  'POST /menu-items/{id}/sold-out': [...TILL, ...KITCHEN, ...SETTINGS],
  'POST /menu-items/reorder': SETTINGS,
  'DELETE /menu-items/delete/{id}': SETTINGS,
  'POST /menu-items/variants/{itemId}/add': SETTINGS,
  'POST /menu-items/variants/{itemId}/update/{id}': SETTINGS,
  'POST /menu-items/variants/{itemId}/reorder': SETTINGS,
  'DELETE /menu-items/variants/{itemId}/delete/{id}': SETTINGS,
  'POST /menu-items/addons/{itemId}/add': SETTINGS,
  'POST /menu-items/addons/{itemId}/update/{id}': SETTINGS,
  'POST /menu-items/addons/{itemId}/reorder': SETTINGS,
  'DELETE /menu-items/addons/{itemId}/delete/{id}': SETTINGS,
};

const ONLY_AT_A_HUB: Record<string, string[]> = {
  'GET /hub': ANYONE,
  'GET /hub/https': ANYONE,
  'GET /hub/servery-hub.crt': ANYONE,

  'GET /auth/pin': STAFF,
  'POST /auth/pin': STAFF,
  'DELETE /auth/pin': STAFF,
  'POST /users/update-pin/{username}': SETTINGS,
  'DELETE /users/delete-pin/{username}': SETTINGS,
  'GET /till-lock': PAIRED_TILL_ONLY,
  'POST /till-lock/unlock': PAIRED_TILL_ONLY,
  'POST /till-lock/lock': PAIRED_TILL_ONLY,

  'GET /health/troubles': OFFICE,
  'GET /health/screens': SETTINGS,
  'GET /health/computer': SETTINGS,
  'POST /health/clock': SETTINGS,

  'POST /pairing/start': ANYONE,
  'POST /pairing/claim': ANYONE,
  'GET /paired-screens': SETTINGS,
  'GET /paired-screens/tills': SETTINGS,
  'GET /paired-screens/look-up': SETTINGS,
  'POST /paired-screens/add': SETTINGS,
  'POST /paired-screens/{id}/rename': SETTINGS,
  'POST /paired-screens/{id}/identify': SETTINGS,
  'POST /paired-screens/{id}/reload': SETTINGS,
  'DELETE /paired-screens/{id}': SETTINGS,

  'POST /credit-notes/{creditNoteId}/print': RECEIPTS,
  'POST /bills/print': ORDERS,
  'POST /invoices/{invoiceId}/print': RECEIPTS,
  'POST /orders/{orderId}/print-token': RECEIPTS,
  'POST /orders/{orderId}/print-ticket': [...RECEIPTS, ...KITCHEN],
  'GET /printers': [...SETTINGS, ...RECEIPTS],
  'GET /printers/nearby': SETTINGS,
  'POST /printers/scan': SETTINGS,
  'POST /printers/add': SETTINGS,
  'POST /printers/{id}/update': SETTINGS,
  'POST /printers/{id}/test': SETTINGS,
  'POST /printers/{id}/retry': [...SETTINGS, ...ORDERS],
  'POST /printers/{id}/send-elsewhere': [...SETTINGS, ...ORDERS],
  'POST /printers/{id}/discard': SETTINGS,
  'GET /tills/{tillId}/printers': TILL,
  'POST /tills/{tillId}/printers': TILL,
  'POST /drawer/open': TILL,
  'DELETE /printers/{id}/delete': SETTINGS,

  'GET /cloud/status': OFFICE,
  // An empty hub has no admin yet, so the route itself asks who is calling.
  'POST /cloud/link': ANYONE,

  'GET /backups': SETTINGS,
  'POST /backups/now': SETTINGS,
  'POST /backups/second-folder': [],
  'GET /backups/download/{name}': [],
};

const ONLY_IN_THE_CLOUD: Record<string, string[]> = {
  'GET /contact': ANYONE,
  'GET /billing/plan': ANYONE,
  'POST /billing/webhook': ANYONE,
  'POST /auth/stripe-product-lookup': [],
  'POST /auth/cancel-subscription': [],
  'POST /billing/check': [],
  'POST /billing/open-invoice': [],
  'POST /billing/portal': [],
  'GET /hubs': OFFICE,
  'POST /hubs/link-code': [],
  'POST /hubs/{id}/unlink': [],
  'POST /hubs/{id}/revoke': [],
  // By a link code, and by the credential that it earns.
  'POST /sync/link': ANYONE,
  'GET /sync': ANYONE,
  'GET /readyz': ANYONE,
  // By a token of its own, whoever is signed in.
  'GET /metrics': ANYONE,
};

export const WHO_MAY_CALL = {
  hub: { ...IN_BOTH_ROLES, ...ONLY_AT_A_HUB },
  cloud: { ...IN_BOTH_ROLES, ...ONLY_IN_THE_CLOUD },
};
