import type { Migration } from '../migrate.ts';

export const publicNames: Migration = ({ clustered }) => [
  'alter table store add column slug text',
  `create table public_names (tenant_id text not null, id text not null, claimed_at bigint not null,
    primary key (tenant_id, id)) ${clustered}`,
  'create unique index public_names_by_id on public_names (id)',
];
