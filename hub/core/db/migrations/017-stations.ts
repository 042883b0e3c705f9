import type { Migration } from '../migrate.ts';

export const stations: Migration = ({ clustered }) => [
  `create table stations (
    tenant_id text not null, id text not null, title text not null, position integer not null,
    sample boolean not null, archived_at bigint, primary key (tenant_id, id)) ${clustered}`,
  `create table station_routes (tenant_id text not null, id text not null, station_id text,
    primary key (tenant_id, id)) ${clustered}`,
  "alter table printers add column station_ids json not null default '[]'",
  'alter table print_jobs add column station_id text',
  'alter table print_jobs add column as_queued json',
  'alter table print_jobs add column news json',
];
