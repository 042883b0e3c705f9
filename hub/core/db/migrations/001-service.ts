import type { Migration } from '../migrate.ts';

export const service: Migration = ({ blob, clustered }) => {
  const table = (name: string, columns: string, options = clustered): string =>
    `create table ${name} (tenant_id text not null, id text not null, ${columns}, primary key (tenant_id, id)) ${options}`;
  const listed =
    'title text not null, position integer not null, sample boolean not null, archived_at bigint';
  const taxed =
    'subtotal bigint not null, tax_total bigint not null, total bigint not null, taxes json not null';
  const issued = `series text not null, number integer not null, currency text not null, business_day text not null,
    issued_at bigint not null, issued_by text not null, ${taxed}`;

  return [
    `create table tenants (id text not null primary key, log_id text not null, origin text not null,
      seq bigint not null, stamp text not null, invoice_series text not null, created_at bigint not null)`,
    `create table changes (tenant_id text not null, seq bigint not null, table_name text not null,
      row_id text not null, kind text not null, fields json not null, stamp text not null, origin text not null,
      made_at bigint not null, primary key (tenant_id, seq)) ${clustered}`,

    table('replies', 'fingerprint text not null, body text not null, created_at bigint not null'),
    table(
      'sessions',
      `user_id text not null, secret_hash text not null, user_agent text not null, ip text not null,
      created_at bigint not null, expires_at bigint not null`,
    ),
    table('roll_ups', 'clock text not null, tally json not null', ''),
    table('log_cursors', 'seq bigint not null'),
    table('tills', 'letter text not null, created_at bigint not null'),
    table(
      'printers',
      `title text not null, host text not null, port integer not null, role text not null,
      paper_width integer not null, columns integer, status text not null, problem text`,
    ),
    table(
      'print_jobs',
      `printer_id text not null, kind text not null, subject_id text not null, reprint boolean not null,
      maybe_printed boolean not null, finished_at bigint`,
    ),
    'create index waiting_jobs on print_jobs (tenant_id, printer_id, id) where finished_at is null',
    "create index receipt_jobs on print_jobs (tenant_id, subject_id) where kind = 'receipt'",

    table(
      'users',
      `username text not null, name text not null, role text not null, designation text, scopes json not null,
      phone text, email text, photo text, password_hash text not null, created_at bigint not null, archived_at bigint`,
    ),
    'create unique index users_by_username on users (username, tenant_id) where archived_at is null',
    table(
      'store',
      `store_name text not null, address text, phone text, email text, image text, tax_number text,
      currency text not null, time_zone text not null, day_starts_at text not null, service_style text not null,
      require_customer boolean not null, phone_digits integer, no_preparation boolean not null,
      ticket_warn_minutes integer not null, ticket_late_minutes integer not null,
      board_ready_minutes integer not null, qr_menu_enabled boolean not null, qr_code text not null,
      went_live_at bigint, go_live_backup text`,
    ),
    table(
      'print_settings',
      `page_format integer not null, header text, footer text, show_notes boolean not null,
      is_enable_print boolean not null, show_store_details boolean not null,
      show_customer_details boolean not null, print_token boolean not null`,
    ),
    table('payment_types', `${listed}, kind text not null, is_active boolean not null`),
    table('taxes', `${listed}, rate_thousandths integer not null, type text not null`),
    table('dining_tables', `${listed}, floor text not null, seating_capacity integer not null`),
    table('categories', listed),
    table(
      'menu_items',
      `${listed}, price bigint not null, net_price bigint, category_id text, tax_ids json not null, image text,
      no_preparation boolean not null`,
    ),
    table('menu_options', `${listed}, menu_item_id text not null, kind text not null, price bigint not null`),
    table('stocks', 'name text not null, low_ml bigint, archived_at bigint'),
    table(
      'stock_movements',
      `stock_id text not null, kind text not null, ml bigint not null, note text, order_id text,
      made_at bigint not null, made_by text not null`,
    ),
    'create index movements_by_stock on stock_movements (tenant_id, stock_id, made_at, id, ml)',
    table('pours', 'stock_id text not null, ml integer not null'),
    table('photos', `content_type text not null, bytes ${blob} not null, created_at bigint not null`, ''),
    table(
      'customers',
      `phone text not null, phone_key text not null, name text not null, email text, gender text, birth_date text,
      search text not null, created_at bigint not null, updated_at bigint not null, archived_at bigint`,
    ),
    'create unique index customers_by_phone on customers (tenant_id, phone_key) where archived_at is null',
    // Holds all that a search reads, so that a search is one pass in the order of the list.
    `create index customers_by_age on customers (tenant_id, created_at, id, search, phone_key, archived_at)
      where archived_at is null`,
    table(
      'reservations',
      `customer_id text not null, starts_at bigint not null, ends_at bigint not null, table_ids json not null,
      area text, status text not null, people_count integer not null, notes text, unique_code text not null,
      seated_at bigint, created_at bigint not null, updated_at bigint not null`,
    ),
    'create index reservations_by_start on reservations (tenant_id, starts_at)',
    'create index reservations_by_status on reservations (tenant_id, status, starts_at)',
    'create index reservations_by_customer on reservations (tenant_id, customer_id, starts_at)',
    'create index reservations_by_code on reservations (tenant_id, unique_code)',

    table(
      'orders',
      `revision integer not null, business_day text not null, token_no integer not null, token_label text not null,
      status text not null, payment_status text not null, delivery_type text not null, table_id text,
      customer_id text, call_name text, delivery_address text, currency text not null, bill_id text,
      placed_at bigint not null, placed_by text not null, ready_at bigint, closed_at bigint`,
    ),
    'create index orders_by_token on orders (tenant_id, business_day, token_no)',
    'create index open_orders on orders (tenant_id, placed_at) where closed_at is null',
    'create index orders_by_customer on orders (tenant_id, customer_id, placed_at) where customer_id is not null',
    table(
      'order_items',
      `order_id text not null, position integer not null, menu_item_id text not null, category_id text,
      title text not null, variant json, addons json not null, unit_price bigint not null, taxes json not null,
      quantity integer not null, notes text, no_preparation boolean not null, status text not null,
      started_at bigint, completed_at bigint, cancelled_at bigint, cancelled_by text, cancel_reason text,
      unseen_since bigint`,
    ),
    'create index items_by_order on order_items (tenant_id, order_id, position)',
    'create index unseen_cancellations on order_items (tenant_id, unseen_since) where unseen_since is not null',
    table(
      'bill_lines',
      `bill_id text not null, order_id text not null, order_item_id text not null, quantity integer not null, ${taxed}`,
    ),
    'create index lines_by_bill on bill_lines (tenant_id, bill_id)',
    table(
      'payments',
      `bill_id text not null, credit_note_id text, payment_type_id text, title text, kind text not null,
      currency text not null, amount bigint not null, tendered bigint not null, business_day text not null,
      taken_at bigint not null, taken_by text not null`,
    ),
    'create index payments_by_bill on payments (tenant_id, bill_id)',
    table(
      'invoices',
      `${issued}, seller json not null, delivery_type text not null, table_id text, customer_id text`,
    ),
    'create unique index invoices_by_number on invoices (tenant_id, series, number)',
    'create index invoices_by_day on invoices (tenant_id, business_day, issued_at)',
    `create index invoices_by_customer on invoices (tenant_id, customer_id, business_day, issued_at)
      where customer_id is not null`,
    table('credit_notes', `${issued}, bill_id text not null, reason text, lines json not null`),
    'create unique index credit_notes_by_number on credit_notes (tenant_id, series, number)',
    'create index credit_notes_by_bill on credit_notes (tenant_id, bill_id)',
    'create index credit_notes_by_day on credit_notes (tenant_id, business_day)',
  ];
};
