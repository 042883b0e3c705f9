import type { Migration } from '../migrate.ts';

export const printers: Migration = ({ clustered }) => [
  'alter table printers add column fallback_id text',
  'alter table printers add column stand_in_id text',
  'alter table printers add column habit text',
  'alter table printers add column warning text',
  'alter table print_jobs add column item_ids json',
  'alter table print_jobs add column claimed_by text',
  'alter table print_jobs add column meant_for text',
  'alter table print_jobs add column set_aside boolean not null default false',
  `create table till_printers (tenant_id text not null, id text not null, receipt_printer_id text,
    drawer_printer_id text, primary key (tenant_id, id)) ${clustered}`,
  "alter table print_settings add column receipt_mode text not null default 'onRequest'",
  "update print_settings set receipt_mode = 'always' where is_enable_print",
];
