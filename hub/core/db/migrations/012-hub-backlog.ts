import type { Migration } from '../migrate.ts';

export const hubBacklog: Migration = () => [
  'alter table hubs add column has_more boolean not null default false',
];
