import type { Migration } from '../migrate.ts';

export const offlineSales: Migration = ({ clustered }) => [
  "alter table store add column restaurant_id text not null default ''",
  'update store set restaurant_id = tenant_id',
  `create table offline_sales (tenant_id text not null, id text not null, sent_by text not null,
    received_at bigint not null, paid boolean not null, differences json not null, flagged_at bigint,
    checked_by text, primary key (tenant_id, id)) ${clustered}`,
  'create index sales_to_check on offline_sales (tenant_id, flagged_at) where flagged_at is not null',
];
