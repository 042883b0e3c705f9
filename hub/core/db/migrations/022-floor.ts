import type { Migration } from '../migrate.ts';

export const floor: Migration = () => [
  'alter table dining_tables add column spot json',
  'alter table orders add column split_from text',
];
