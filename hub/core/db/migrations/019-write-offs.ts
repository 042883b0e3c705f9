import type { Migration } from '../migrate.ts';

export const writeOffs: Migration = ({ clustered }) => [
  `create table write_offs (
    tenant_id text not null, id text not null, order_ids json not null, amount bigint not null,
    currency text not null, reason text not null, till_id text, business_day text not null,
    written_at bigint not null, written_by text not null, primary key (tenant_id, id)) ${clustered}`,
  'create index write_offs_by_day on write_offs (tenant_id, business_day)',
];
