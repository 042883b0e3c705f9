import type { Migration } from '../migrate.ts';

const add = (table: string, ...columns: string[]): string[] =>
  columns.map((column) => `alter table ${table} add column ${column}`);

const adjustments = ['discount bigint not null default 0', 'service bigint not null default 0'];

export const fullService: Migration = ({ clustered }) => [
  `create table house_rules (tenant_id text not null, id text not null, value text not null,
    primary key (tenant_id, id)) ${clustered}`,
  `create table audit (
    tenant_id text not null, id text not null, kind text not null, subject text not null, detail text,
    reason text, amount bigint, currency text, business_day text not null, done_at bigint not null,
    done_by text not null, approved_by text, primary key (tenant_id, id)) ${clustered}`,
  'create index audit_by_day on audit (tenant_id, business_day, done_at)',
  ...add(
    'orders',
    'rush boolean not null default false',
    'called_at bigint',
    'guests integer',
    'tab_id text',
  ),
  ...add(
    'order_items',
    'station_id text',
    'course integer',
    'held boolean not null default false',
    'fired_at bigint',
    'seat integer',
    "allergens json not null default '[]'",
    'discount bigint not null default 0',
    'discount_title text',
    'service_thousandths integer not null default 0',
  ),
  ...add('bill_lines', ...adjustments),
  ...add('invoices', ...adjustments),
  'create index lines_by_order on bill_lines (tenant_id, order_id)',
  ...add('payments', 'tip bigint not null default 0', 'rounding bigint not null default 0', 'till_id text'),
];
