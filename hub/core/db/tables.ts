import type { Restore } from '#shared/api/backups.ts';
import type * as house from './tables/house.ts';
import type * as local from './tables/local.ts';
import type * as service from './tables/service.ts';
import type * as stock from './tables/stock.ts';

export type * from './tables/house.ts';
export type * from './tables/local.ts';
export type * from './tables/service.ts';
export type * from './tables/stock.ts';

/** Every table a command may write. Each also has a `tenant_id`, which only the handle sees. */
export interface Tables {
  orders: service.OrderRow;
  orderItems: service.OrderItemRow;
  billLines: service.BillLineRow;
  payments: service.PaymentRow;
  invoices: service.InvoiceRow;
  creditNotes: service.CreditNoteRow;
  offlineSales: service.OfflineSaleRow;
  clockSettings: service.ClockSettingRow;

  users: house.UserRow;
  store: house.StoreRow;
  printSettings: house.PrintSettingsRow;
  paymentTypes: house.PaymentTypeRow;
  taxes: house.TaxRow;
  diningTables: house.DiningTableRow;
  categories: house.CategoryRow;
  menuItems: house.MenuItemRow;
  menuOptions: house.MenuOptionRow;
  photos: house.PhotoRow;
  customers: house.CustomerRow;
  reservations: house.ReservationRow;
  stocks: stock.StockRow;
  stockMovements: stock.StockMovementRow;
  pours: stock.PourRow;

  rollUps: local.RollUpRow;
  logCursors: local.LogCursorRow;
  sessions: local.SessionRow;
  replies: local.ReplyRow;
  tills: local.TillRow;
  pairedScreens: local.PairedScreenRow;
  printers: local.PrinterRow;
  printJobs: local.PrintJobRow;
  tillPrinters: local.TillPrintersRow;
}

export type TableName = keyof Tables;

/**
 * - `service` has one writer: the hub, where there is one.
 * - `shared` is edited anywhere, and merged field by field.
 * - `local` never leaves this database, so it stays out of the change log.
 */
export const TABLE_KINDS: Record<TableName, 'service' | 'shared' | 'local'> = {
  orders: 'service',
  orderItems: 'service',
  billLines: 'service',
  payments: 'service',
  invoices: 'service',
  creditNotes: 'service',
  offlineSales: 'service',
  clockSettings: 'service',

  users: 'shared',
  store: 'shared',
  printSettings: 'shared',
  paymentTypes: 'shared',
  taxes: 'shared',
  diningTables: 'shared',
  categories: 'shared',
  menuItems: 'shared',
  menuOptions: 'shared',
  photos: 'shared',
  customers: 'shared',
  reservations: 'shared',
  stocks: 'shared',
  stockMovements: 'shared',
  pours: 'shared',

  rollUps: 'local',
  logCursors: 'local',
  sessions: 'local',
  replies: 'local',
  tills: 'local',
  pairedScreens: 'local',
  printers: 'local',
  printJobs: 'local',
  tillPrinters: 'local',
};

/** One write to one row. */
export interface Write {
  tableName: TableName;
  rowId: string;
  kind: 'insert' | 'update' | 'delete';
  /** The new values of the fields that changed. */
  fields: Record<string, unknown>;
}

/** A write as the log keeps it. The writes of one transaction share a stamp. */
export interface Change extends Write {
  seq: number;
  stamp: string;
  origin: string;
  madeAt: number;
}

/** A restaurant's own row. Locking it puts the restaurant's transactions in order. */
export interface TenantRow {
  id: string;
  /** Cursors mean something only within one log. A restore takes a new id. */
  logId: string;
  /** Names this copy of the restaurant in the changes it makes. */
  origin: string;
  /** Of the latest change. */
  seq: number;
  stamp: string;
  invoiceSeries: string;
  lastRestore: Restore | null;
  /** The highest token among the orders that a restore lost. A guest may still be holding it. */
  lastLostToken: Pick<service.OrderRow, 'businessDay' | 'tokenNo'> | null;
  createdAt: number;
}

/** A key of the hub's own, in PEM. It belongs to no restaurant, and is there before the first. */
export interface HubKeyRow {
  id: 'authority' | 'server';
  privateKey: string;
  certificate: string | null;
}

/** What a restaurant can select from. */
export type Readable = Tables & { changes: Change };

/** The database as it really is. */
export type Unconfined = { [Name in keyof Readable]: Readable[Name] & { tenantId: string } } & {
  tenants: TenantRow;
  hubKeys: HubKeyRow;
  migrations: { number: number; appliedAt: number };
};
