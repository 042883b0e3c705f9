import type { Migration } from '../migrate.ts';

export const sync: Migration = ({ clustered }) => {
  const table = (name: string, columns: string): string =>
    `create table ${name} (tenant_id text not null, id text not null, ${columns}, primary key (tenant_id, id)) ${clustered}`;

  return [
    'alter table tenants add column epoch bigint not null default 0',
    'alter table tenants add column not_selling text',
    'alter table tenants add column owner_id text',
    'alter table tenants add column pruned_to bigint not null default 0',
    'alter table changes add column epoch bigint not null default 0',
    'alter table orders add column epoch bigint not null default 0',
    'alter table customers add column merged_into text',
    'alter table users add column merged_into text',

    table('stamps', 'fields json not null'),
    table('inboxes', 'seq bigint not null, copy_at json'),
    table(
      'set_aside',
      'sent json not null, sender text not null, reason text not null, kept_at bigint not null',
    ),
    table(
      'conflicts',
      'kind text not null, message text not null, customer_id text, raised_at bigint not null, seen_at bigint',
    ),
    'create index unseen_conflicts on conflicts (tenant_id, raised_at) where seen_at is null',
    table(
      'cloud_link',
      `url text not null, credential text, origin text not null, standing text not null, last_synced_at bigint`,
    ),
    table(
      'hubs',
      `name text not null, version text not null, secret_hash text not null, standing text not null,
      epoch bigint not null, linked_at bigint not null, last_heard_at bigint, connection text, log_id text,
      origin text, retired_at bigint, handed_in boolean not null, has_more boolean not null`,
    ),
    table('link_codes', 'expires_at bigint not null, hub_id text'),
    'create index link_codes_by_id on link_codes (id)',
  ];
};
