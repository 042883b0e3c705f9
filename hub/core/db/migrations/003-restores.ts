import type { Migration } from '../migrate.ts';

export const restores: Migration = () => [
  'alter table tenants add column last_restore json',
  'alter table tenants add column last_lost_token json',
];
