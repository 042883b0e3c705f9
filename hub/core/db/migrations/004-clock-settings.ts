import type { Migration } from '../migrate.ts';

export const clockSettings: Migration = ({ clustered }) => [
  `create table clock_settings (tenant_id text not null, id text not null, set_by text not null,
    was_at bigint not null, set_to bigint not null, primary key (tenant_id, id)) ${clustered}`,
];
