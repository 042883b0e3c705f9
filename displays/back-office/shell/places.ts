import {
  Armchair,
  Banknote,
  BookOpen,
  CalendarCheck,
  CalendarClock,
  ChartColumn,
  ChefHat,
  CircleUserRound,
  ClipboardList,
  ConciergeBell,
  Contact,
  CookingPot,
  CreditCard,
  Globe,
  HeartPulse,
  LayoutDashboard,
  LifeBuoy,
  MessageCircle,
  MonitorSmartphone,
  Percent,
  Printer,
  ReceiptText,
  ScrollText,
  Server,
  Settings,
  Store,
  Users,
  Webhook,
  Wine,
  type LucideIcon,
} from 'lucide-react';
import { matchPath } from 'react-router-dom';
import { isServedHere } from '#kit/api/served-by.ts';
import { userMay } from '#kit/api/session.ts';
import { SCREEN_SCOPES, type Access } from '#shared/access/scopes.ts';
import { auditApi } from '#shared/api/audit.ts';
import type { SignedInUser } from '#shared/api/session.ts';
import type { ServerRole } from '#shared/server-role.ts';
import { HUB_SETTINGS } from '../cloud-link/paths.ts';
import { shellTexts } from '../texts/shell.ts';

const { links, search, sections } = shellTexts;

export interface Place {
  title: string;
  path: string;
  icon: LucideIcon;
  access: Access;
  only?: ServerRole;
}

export function isClosedByLapse(user: SignedInUser | null, pathname: string): boolean {
  return Boolean(user?.lapsed) && !OPEN_WHILE_LAPSED.some(({ path }) => matchPath(path, pathname));
}

export function isOpenTo(user: SignedInUser | null, to: Place): boolean {
  return isServedHere(to) && userMay(user, to.access) && !isClosedByLapse(user, to.path);
}

function place(title: string, path: string, icon: LucideIcon, access: Access, only?: ServerRole): Place {
  return { title, path: `/dashboard/${path}`, icon, access, only };
}

export const PLACES = {
  home: place(links.home, 'home', LayoutDashboard, SCREEN_SCOPES.home),
  pos: place(links.pos, 'pos', Store, SCREEN_SCOPES.till),
  orders: place(links.orders, 'orders', ClipboardList, [...SCREEN_SCOPES.orders, 'ORDER_STATUS_DISPLAY']),
  kitchen: place(links.kitchen, 'kitchen', ChefHat, SCREEN_SCOPES.kitchen),
  inventory: place(links.inventory, 'inventory', Wine, SCREEN_SCOPES.inventory),
  reservations: place(links.reservations, 'reservation', CalendarClock, SCREEN_SCOPES.reservations),
  customers: place(links.customers, 'customers', Contact, SCREEN_SCOPES.customers),
  enquiries: place(links.enquiries, 'enquiries', MessageCircle, SCREEN_SCOPES.enquiries),
  invoices: place(links.invoices, 'invoices', ReceiptText, SCREEN_SCOPES.invoices),
  users: place(links.users, 'users', Users, SCREEN_SCOPES.settings),
  reports: place(links.reports, 'reports', ChartColumn, SCREEN_SCOPES.reports),
  shifts: place(links.shifts, 'shifts', Banknote, SCREEN_SCOPES.reports),
  audit: place(links.audit, 'audit', ScrollText, auditApi.list.access),
  settings: place(links.settings, 'settings', Settings, SCREEN_SCOPES.settings),
  health: place(links.health, 'health', HeartPulse, SCREEN_SCOPES.settings, 'hub'),
  profile: place(links.profile, 'profile', CircleUserRound, 'signedIn'),
  devices: place(links.myDevices, 'devices', MonitorSmartphone, 'signedIn'),
  support: place(links.support, 'contact-support', LifeBuoy, 'signedIn'),
  subscription: place(links.subscription, 'inactive-subscription', CreditCard, 'signedIn'),
};

/** All that a restaurant with no subscription is left with, and its sidebar. */
export const OPEN_WHILE_LAPSED: Place[] = [
  PLACES.subscription,
  // A stolen hub must be revocable.
  { title: links.hub, path: HUB_SETTINGS, icon: Server, access: SCREEN_SCOPES.settings },
  PLACES.profile,
  PLACES.devices,
  PLACES.support,
];

// No scope lets anyone in, which leaves the admin.
const ADMIN_ONLY: Access = [];

export const SIDEBAR: { heading?: string; places: Place[] }[] = [
  { places: [PLACES.home, PLACES.pos, PLACES.orders, PLACES.kitchen, PLACES.inventory] },
  {
    heading: sections.offerings,
    places: [PLACES.reservations, PLACES.customers, PLACES.invoices, PLACES.enquiries],
  },
  {
    heading: sections.backOffice,
    places: [{ ...PLACES.users, access: ADMIN_ONLY }, PLACES.reports, PLACES.shifts, PLACES.settings],
  },
];

export const SEARCHABLE: Place[] = [
  PLACES.home,
  { ...PLACES.pos, title: search.pos },
  PLACES.kitchen,
  PLACES.orders,
  PLACES.inventory,
  PLACES.reservations,
  PLACES.customers,
  PLACES.invoices,
  { ...PLACES.enquiries, title: search.enquiries },
  PLACES.users,
  PLACES.reports,
  PLACES.audit,
  { ...PLACES.settings, title: search.store },
  place(search.print, 'settings/print-settings', Printer, SCREEN_SCOPES.settings),
  place(search.tables, 'settings/tables', Armchair, SCREEN_SCOPES.settings),
  place(search.menu, 'settings/menu-items', BookOpen, SCREEN_SCOPES.settings),
  place(search.taxes, 'settings/tax-setup', Percent, SCREEN_SCOPES.settings),
  place(search.stations, 'settings/stations', CookingPot, SCREEN_SCOPES.settings),
  place(search.fullService, 'settings/full-service', ConciergeBell, SCREEN_SCOPES.settings),
  place(search.website, 'settings/website', Globe, SCREEN_SCOPES.settings),
  place(search.onlineBooking, 'settings/online-booking', CalendarCheck, SCREEN_SCOPES.settings),
  place(search.webhooks, 'settings/webhooks', Webhook, SCREEN_SCOPES.settings),
  { ...PLACES.devices, title: search.devices },
  PLACES.profile,
  PLACES.support,
];
