import type { Commit } from '#core/db/database.ts';
import type { TableName } from '#core/db/tables.ts';
import { noticeFrame } from '#core/live/audience.ts';
import type { Screen } from '#core/live/screen.ts';
import type { Topic } from '#shared/live/protocol.ts';

const TOPIC_OF: Partial<Record<TableName, Topic>> = {
  categories: 'menu',
  menuItems: 'menu',
  menuOptions: 'menu',
  taxes: 'menu',
  store: 'settings',
  printSettings: 'settings',
  paymentTypes: 'settings',
  diningTables: 'tables',
  reservations: 'reservations',
  printers: 'printers',
};

/** Says only that something changed. A screen that shows it reads it again, under its own scopes. */
export function publishTopics({ writes }: Commit, screens: readonly Screen[]): void {
  const topics = [...new Set(writes.flatMap(({ tableName }) => TOPIC_OF[tableName] ?? []))];
  if (topics.length === 0) return;
  const changed = noticeFrame({ type: 'changed', topics });
  for (const screen of screens) screen.send(changed);
}
