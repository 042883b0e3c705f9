import type { Migration } from '../migrate.ts';

export const billing: Migration = ({ clustered }) => [
  `create table billing (
    tenant_id text not null, id text not null, customer_id text not null, subscription_id text,
    standing text not null, ends_at bigint, renews boolean not null, grace_ends_at bigint, checkout json,
    doubled json, asked bigint not null, answered bigint not null, ask_again_at bigint,
    primary key (tenant_id, id)) ${clustered}`,
  'create unique index billing_by_customer on billing (customer_id)',
  'create index billing_due on billing (ask_again_at)',
];
