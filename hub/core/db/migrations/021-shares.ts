import type { Migration } from '../migrate.ts';

export const shares: Migration = ({ clustered }) => [
  `create table shares (
    tenant_id text not null, id text not null, number integer not null, out_of integer not null, seat integer,
    currency text not null, lines json not null, made_at bigint not null, made_by text not null,
    primary key (tenant_id, id)) ${clustered}`,
  'alter table orders add column share_ids json',
  'alter table payments add column reverses_id text',
];
