import type { Migration } from '../migrate.ts';

export const menuDepth: Migration = ({ clustered }) => [
  "alter table menu_items add column allergens json not null default '[]'",
  'alter table menu_items add column takeaway_tax_ids json',
  'alter table menu_items add column delivery_tax_ids json',
  'alter table menu_items add column open_price boolean not null default false',
  `create table addon_groups (
    tenant_id text not null, id text not null, title text not null, position integer not null,
    sample boolean not null, archived_at bigint, menu_item_id text not null, min integer not null, max integer,
    addon_ids json not null, primary key (tenant_id, id)) ${clustered}`,
  `create table supplies (tenant_id text not null, id text not null, countdown json,
    primary key (tenant_id, id)) ${clustered}`,
  `create table portions_sold (tenant_id text not null, id text not null, sold integer not null,
    primary key (tenant_id, id)) ${clustered}`,
];
