import type { Migration } from '../migrate.ts';

export const pins: Migration = () => [
  'alter table users add column pin json',
  'alter table sessions add column unlocked_with text',
  "alter table store add column till_lock text not null default '2min'",
];
