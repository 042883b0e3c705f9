import type { Migration } from '../migrate.ts';

export const shifts: Migration = ({ clustered }) => [
  `create table shifts (
    tenant_id text not null, id text not null, till_id text, waiter_id text, title text not null,
    currency text not null, opening_float bigint not null, opened_at bigint not null, opened_by text not null,
    closed_at bigint, series text, number integer, z json, printed boolean not null, primary key (tenant_id, id))`,
  'create index shifts_by_close on shifts (tenant_id, closed_at)',
  'create index shifts_by_number on shifts (tenant_id, series, number)',
  `create table cash_moves (
    tenant_id text not null, id text not null, shift_id text not null, amount bigint not null,
    reason text not null, made_at bigint not null, made_by text not null, primary key (tenant_id, id)) ${clustered}`,
  'create index cash_moves_by_shift on cash_moves (tenant_id, shift_id)',
  `create table shift_entries (
    tenant_id text not null, id text not null, kind text not null, shift_id text, late boolean not null,
    till_id text, made_at bigint not null, made_by text not null, primary key (tenant_id, id)) ${clustered}`,
  'create index entries_by_shift on shift_entries (tenant_id, shift_id, late)',
];
