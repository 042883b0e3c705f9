import type { Migration } from '../migrate.ts';

export const accounts: Migration = ({ clustered }) => [
  `create table accounts (tenant_id text not null, id text not null, request_key text, primary key (tenant_id, id)) ${clustered}`,
  'create unique index accounts_by_email on accounts (id)',
  'create unique index accounts_by_request on accounts (request_key)',
  `create table password_resets (tenant_id text not null, id text not null, user_id text not null,
    password_mark text not null, request_key text, expires_at bigint not null, primary key (tenant_id, id)) ${clustered}`,
];
