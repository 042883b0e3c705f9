import type { Restore } from '#shared/api/backups.ts';
import type * as accounts from './tables/accounts.ts';
import type { BillingRow } from './tables/billing.ts';
import type * as house from './tables/house.ts';
import type * as local from './tables/local.ts';
import type * as service from './tables/service.ts';
import type * as shifts from './tables/shifts.ts';
import type * as stations from './tables/stations.ts';
import type * as stock from './tables/stock.ts';
import type * as sync from './tables/sync.ts';
import type * as webhooks from './tables/webhooks.ts';
import type * as website from './tables/website.ts';

export type * from './tables/billing.ts';
export type * from './tables/accounts.ts';
export type * from './tables/house.ts';
export type * from './tables/local.ts';
export type * from './tables/service.ts';
export type * from './tables/stations.ts';
export type * from './tables/shifts.ts';
export type * from './tables/stock.ts';
export type * from './tables/sync.ts';
export type * from './tables/website.ts';
export type * from './tables/webhooks.ts';

/** Every table a command may write. Each also has a `tenant_id`, which only the handle sees. */
export interface Tables {
  orders: service.OrderRow;
  orderItems: service.OrderItemRow;
  shares: service.ShareRow;
  billLines: service.BillLineRow;
  payments: service.PaymentRow;
  invoices: service.InvoiceRow;
  creditNotes: service.CreditNoteRow;
  portionsSold: service.PortionsSoldRow;
  writeOffs: service.WriteOffRow;
  offlineSales: service.OfflineSaleRow;
  clockSettings: service.ClockSettingRow;
  shifts: shifts.ShiftRow;
  cashMoves: shifts.CashMoveRow;
  shiftEntries: shifts.ShiftEntryRow;

  users: house.UserRow;
  store: house.StoreRow;
  printSettings: house.PrintSettingsRow;
  paymentTypes: house.PaymentTypeRow;
  taxes: house.TaxRow;
  diningTables: house.DiningTableRow;
  categories: house.CategoryRow;
  menuItems: house.MenuItemRow;
  menuOptions: house.MenuOptionRow;
  addonGroups: house.AddonGroupRow;
  supplies: house.SupplyRow;
  photos: house.PhotoRow;
  houseRules: house.HouseRuleRow;
  audit: house.AuditRow;
  stations: stations.StationRow;
  stationRoutes: stations.StationRouteRow;
  website: website.WebsiteRow;
  legalPages: website.LegalPageRow;
  diningAreas: website.DiningAreaRow;
  testimonials: website.TestimonialRow;
  customers: house.CustomerRow;
  reservations: house.ReservationRow;
  bookingSettings: house.BookingSettingsRow;
  enquiries: webhooks.EnquiryRow;
  webhooks: webhooks.WebhookRow;
  webhookSecrets: webhooks.WebhookSecretRow;
  stocks: stock.StockRow;
  stockMovements: stock.StockMovementRow;
  pours: stock.PourRow;
  conflicts: sync.ConflictRow;

  rollUps: local.RollUpRow;
  logCursors: local.LogCursorRow;
  sessions: local.SessionRow;
  accounts: accounts.AccountRow;
  passwordResets: accounts.PasswordResetRow;
  replies: local.ReplyRow;
  tills: local.TillRow;
  pairedScreens: local.PairedScreenRow;
  printers: local.PrinterRow;
  printJobs: local.PrintJobRow;
  tillPrinters: local.TillPrintersRow;
  deliveries: webhooks.DeliveryRow;
  billing: BillingRow;
  publicNames: local.PublicNameRow;
  stamps: sync.StampsRow;
  inboxes: sync.InboxRow;
  setAside: sync.SetAsideRow;
  cloudLink: sync.CloudLinkRow;
  hubs: sync.HubRow;
  linkCodes: sync.LinkCodeRow;
}

export type TableName = keyof Tables;

/**
 * - `service` has one writer: the hub, where there is one.
 * - `shared` is edited anywhere, and merged field by field.
 * - `local` never leaves this database, so it stays out of the change log.
 */
export const TABLE_KINDS = {
  orders: 'service',
  orderItems: 'service',
  shares: 'service',
  billLines: 'service',
  payments: 'service',
  invoices: 'service',
  creditNotes: 'service',
  portionsSold: 'service',
  writeOffs: 'service',
  offlineSales: 'service',
  clockSettings: 'service',
  shifts: 'service',
  cashMoves: 'service',
  shiftEntries: 'service',

  users: 'shared',
  store: 'shared',
  printSettings: 'shared',
  paymentTypes: 'shared',
  taxes: 'shared',
  diningTables: 'shared',
  categories: 'shared',
  menuItems: 'shared',
  menuOptions: 'shared',
  addonGroups: 'shared',
  supplies: 'shared',
  photos: 'shared',
  houseRules: 'shared',
  audit: 'shared',
  stations: 'shared',
  stationRoutes: 'shared',
  website: 'shared',
  legalPages: 'shared',
  diningAreas: 'shared',
  testimonials: 'shared',
  customers: 'shared',
  reservations: 'shared',
  bookingSettings: 'shared',
  enquiries: 'shared',
  webhooks: 'shared',
  webhookSecrets: 'shared',
  stocks: 'shared',
  stockMovements: 'shared',
  pours: 'shared',
  conflicts: 'shared',

  rollUps: 'local',
  logCursors: 'local',
  sessions: 'local',
  accounts: 'local',
  passwordResets: 'local',
  replies: 'local',
  tills: 'local',
  pairedScreens: 'local',
  printers: 'local',
  printJobs: 'local',
  tillPrinters: 'local',
  deliveries: 'local',
  billing: 'local',
  publicNames: 'local',
  stamps: 'local',
  inboxes: 'local',
  setAside: 'local',
  cloudLink: 'local',
  hubs: 'local',
  linkCodes: 'local',
} as const satisfies Record<TableName, 'service' | 'shared' | 'local'>;

/** The tables that are in the change log, and that travel between hub and cloud. */
export type LoggedTable = {
  [Name in TableName]: (typeof TABLE_KINDS)[Name] extends 'local' ? never : Name;
}[TableName];

export function isTable(name: string): name is TableName {
  return Object.hasOwn(TABLE_KINDS, name);
}

/** One write to one row. */
export interface Write {
  tableName: TableName;
  rowId: string;
  kind: 'insert' | 'update' | 'delete';
  /** The new values of the fields that changed. */
  fields: Record<string, unknown>;
  /** Set where another copy of the restaurant made it. */
  from?: Provenance;
}

/** When and where a write was made. The writes of one transaction share it. */
export interface Provenance {
  stamp: string;
  /** The copy of the restaurant that this one had it from, and so need not send it to. */
  origin: string;
  epoch: number;
}

/** A write as the log keeps it. */
export interface Change extends Omit<Write, 'from'>, Provenance {
  seq: number;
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
  /** The log no longer holds the changes up to here. */
  prunedTo: number;
  /** Rises whenever this copy takes over the sales from another. Of two changes to an order, the later epoch's wins. */
  epoch: number;
  /** Why this copy takes no orders, if it does not. */
  notSelling: 'hubIsLinked' | 'replaced' | 'beingFilled' | null;
  /** The user who registered the cloud account. Null at a hub that was never linked. */
  ownerId: string | null;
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
