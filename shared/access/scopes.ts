export const SCOPES = [
  'DASHBOARD',
  'POS',
  'CUSTOMER_DISPLAY',
  'KITCHEN_DISPLAY',
  'ORDER_STATUS_DISPLAY',
  'ORDER_STATUS',
  'ORDERS',
  'KITCHEN',
  'RESERVATIONS',
  'VIEW_RESERVATIONS',
  'MANAGE_RESERVATIONS',
  'CUSTOMERS',
  'VIEW_CUSTOMERS',
  'MANAGE_CUSTOMERS',
  'INVOICES',
  'MEMBERSHIP',
  'INVENTORY',
  'VIEW_INVENTORY',
  'MANAGE_INVENTORY',
  'SETTINGS',
  'REPORTS',
] as const;

export type Scope = (typeof SCOPES)[number];

/** Who may do a thing. Of a list, any one scope suffices. */
export type Access = 'public' | 'signedIn' | readonly Scope[];

export const ROLES = ['admin', 'user'] as const;

export interface Rights {
  role: (typeof ROLES)[number];
  designation: string | null;
  scopes: readonly Scope[];
}

const orders = ['POS', 'ORDERS', 'ORDER_STATUS'] as const;
const kitchen = ['KITCHEN', 'KITCHEN_DISPLAY'] as const;

/** The scopes that open each screen, and with it the routes that the screen calls. */
export const SCREEN_SCOPES = {
  home: ['DASHBOARD'],
  till: ['POS'],
  // Not ORDER_STATUS_DISPLAY: guests can reach that screen, so it gets the board and nothing more.
  orders,
  kitchen,
  board: ['ORDER_STATUS_DISPLAY', ...orders, ...kitchen],
  customerDisplay: ['CUSTOMER_DISPLAY', 'POS'],
  reservations: ['RESERVATIONS', 'VIEW_RESERVATIONS', 'MANAGE_RESERVATIONS'],
  editReservations: ['RESERVATIONS', 'MANAGE_RESERVATIONS'],
  customers: ['CUSTOMERS', 'VIEW_CUSTOMERS', 'MANAGE_CUSTOMERS'],
  editCustomers: ['CUSTOMERS', 'MANAGE_CUSTOMERS'],
  enquiries: ['MEMBERSHIP'],
  invoices: ['INVOICES'],
  settings: ['SETTINGS'],
  inventory: [...kitchen, 'INVENTORY', 'VIEW_INVENTORY', 'MANAGE_INVENTORY'],
  editInventory: [...kitchen, 'INVENTORY', 'MANAGE_INVENTORY'],
  reports: ['REPORTS'],
  // Any member of staff, as against an account for a screen that guests can reach.
  office: SCOPES.filter((scope) => scope !== 'CUSTOMER_DISPLAY' && scope !== 'ORDER_STATUS_DISPLAY'),
} as const satisfies Record<string, readonly Scope[]>;

export function mayAccess(user: Rights, access: Access): boolean {
  if (typeof access === 'string' || user.role === 'admin') return true;
  return access.some((scope) => user.scopes.includes(scope));
}

export function isManager(user: Pick<Rights, 'role' | 'designation'>): boolean {
  return user.role === 'admin' || /manager/i.test(user.designation ?? '');
}
