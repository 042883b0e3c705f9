import type { Commit } from '#core/db/database.ts';
import { SALES_CHANGED_HANDS } from '#core/db/not-selling.ts';
import type { TableName } from '#core/db/tables.ts';
import { noticeFrame } from '#core/live/audience.ts';
import type { Screen } from '#core/live/screen.ts';
import { TOPICS, type Topic } from '#shared/live/protocol.ts';

const TOPIC_OF: Partial<Record<TableName, Topic>> = {
  categories: 'menu',
  menuItems: 'menu',
  menuOptions: 'menu',
  addonGroups: 'menu',
  supplies: 'soldOut',
  portionsSold: 'soldOut',
  taxes: 'menu',
  store: 'settings',
  printSettings: 'settings',
  paymentTypes: 'settings',
  houseRules: 'settings',
  audit: 'audit',
  stations: 'settings',
  stationRoutes: 'settings',
  website: 'settings',
  legalPages: 'settings',
  diningAreas: 'settings',
  testimonials: 'settings',
  diningTables: 'tables',
  reservations: 'reservations',
  bookingSettings: 'settings',
  printers: 'printers',
  orders: 'sales',
  offlineSales: 'sales',
  creditNotes: 'sales',
  shifts: 'shifts',
  cashMoves: 'sales',
  customers: 'customers',
  enquiries: 'enquiries',
  webhooks: 'webhooks',
  webhookSecrets: 'webhooks',
  deliveries: 'webhooks',
  users: 'staff',
  stocks: 'stock',
  stockMovements: 'stock',
  pours: 'stock',
  billing: 'subscription',
  conflicts: 'sync',
  cloudLink: 'sync',
  hubs: 'sync',
};

function tell(screens: readonly Screen[], topics: Topic[]): void {
  if (screens.length === 0 || topics.length === 0) return;
  const changed = noticeFrame({ type: 'changed', topics });
  for (const screen of screens) screen.send(changed);
}

const isOffice = (screen: Screen): boolean => screen.subscription.view === 'office';

/** Says only that something changed. A screen that shows it reads it again, under its own scopes. */
export function publishTopics({ writes }: Commit, screens: readonly Screen[]): void {
  const topics = new Set(writes.flatMap(({ tableName }) => TOPIC_OF[tableName] ?? []));
  if (writes.some(({ rowId }) => rowId === SALES_CHANGED_HANDS.rowId)) topics.add('settings');
  tell(screens.filter(isOffice), [...topics]);
  tell(
    screens.filter((screen) => !isOffice(screen)),
    TOPICS.filter((topic) => topics.has(topic)),
  );
}
