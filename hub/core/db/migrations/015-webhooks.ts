import type { Migration } from '../migrate.ts';

export const webhooks: Migration = ({ clustered }) => [
  `create table enquiries (
    tenant_id text not null, id text not null, full_name text not null, whatsapp_number text not null,
    date text not null, class_type text not null, created_at bigint not null, answered_at bigint,
    primary key (tenant_id, id)) ${clustered}`,
  `create table webhooks (tenant_id text not null, id text not null, url text,
    primary key (tenant_id, id)) ${clustered}`,
  `create table webhook_secrets (tenant_id text not null, id text not null, secret text not null,
    primary key (tenant_id, id)) ${clustered}`,
  `create table deliveries (
    tenant_id text not null, id text not null, event text not null, subject_id text, reference text,
    state text not null, attempts integer not null, last_answer text, created_at bigint not null,
    due_at bigint, finished_at bigint, primary key (tenant_id, id)) ${clustered}`,
  'create index deliveries_due on deliveries (tenant_id, event, due_at) where due_at is not null',
];
