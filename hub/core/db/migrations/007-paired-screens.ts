import type { Migration } from '../migrate.ts';

export const pairedScreens: Migration = ({ clustered }) => [
  'alter table users add column screen_role text',
  `create table paired_screens (tenant_id text not null, id text not null, role text not null, till_id text,
    last_seen_at bigint not null, primary key (tenant_id, id)) ${clustered}`,
];
