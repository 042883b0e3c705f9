import type { TillLock } from '#shared/access/pin.ts';
import type { Rights, Scope } from '#shared/access/scopes.ts';
import type { ScreenRole } from '#shared/access/screen-roles.ts';
import type { AuditKind } from '#shared/api/audit.ts';
import type { BookingRules } from '#shared/api/booking-settings.ts';
import type { Customer } from '#shared/api/customers.ts';
import type { Reservation } from '#shared/api/reservation.ts';
import type { PaymentType, PrintSettings, StoreSettings } from '#shared/api/store.ts';
import type { Spot } from '#shared/floor-plan.ts';
import type { MenuPrice, Minor } from '#shared/money/money.ts';
import type { Tax } from '#shared/money/pricing.ts';
import type { BusinessDay } from '#shared/time/business-day.ts';

// Shared records: how the restaurant is set up, and who it knows. Instants are epoch milliseconds.

/** Kept when deleted, because past sales refer to it. */
interface Archivable {
  id: string;
  archivedAt: number | null;
}

/** Someone who may be entered at the hub and in the cloud while the two are apart. */
interface Person extends Archivable {
  /** The record that this one turned out to repeat. */
  mergedInto: string | null;
}

/** Something the owner lists, in an order of their choosing. */
export interface Listed extends Archivable {
  title: string;
  position: number;
  /** Came with the sample restaurant. */
  sample: boolean;
}

export interface StoredPin {
  hash: string;
  digits: number;
}

export interface UserRow extends Person, Rights {
  /** In lower case. */
  username: string;
  name: string;
  /** Set where the user is a paired screen, which is no member of staff. */
  screenRole: ScreenRole | null;
  scopes: Scope[];
  phone: string | null;
  email: string | null;
  photo: string | null;
  passwordHash: string;
  pin: StoredPin | null;
  createdAt: number;
}

export interface StoreRow extends Omit<StoreSettings, 'phoneDigits'> {
  id: string;
  /** Names the restaurant wherever it is held, which a tenant id does not. */
  restaurantId: string;
  /** Null for any length. */
  phoneDigits: number | null;
  tillLock: TillLock;
  qrMenuEnabled: boolean;
  qrCode: string;
  /** Null until one is chosen, or the cloud has given it one. */
  slug: string | null;
  /** Null while the restaurant is still practising. */
  wentLiveAt: number | null;
  /** The file name of the backup taken just before. */
  goLiveBackup: string | null;
}

export interface HouseRuleRow {
  /** The rule's name. */
  id: string;
  /** As JSON. */
  value: string;
}

/** Only ever added, at either end. */
export interface AuditRow {
  id: string;
  kind: AuditKind;
  subject: string;
  detail: string | null;
  reason: string | null;
  amount: Minor | null;
  currency: string | null;
  businessDay: BusinessDay;
  doneAt: number;
  doneBy: string;
  approvedBy: string | null;
}

export interface PrintSettingsRow extends PrintSettings {
  id: string;
}

export interface PaymentTypeRow extends Listed, PaymentType {}

export interface TaxRow extends Listed {
  /** Thousandths of a percent: 8.875% is 8875. */
  rateThousandths: number;
  type: Tax['type'];
}

export interface DiningTableRow extends Listed {
  floor: string;
  seatingCapacity: number;
  /** Null while it is not on its area's floor plan. */
  spot: Spot | null;
}

export type CategoryRow = Listed;

export interface MenuItemRow extends Listed {
  price: MenuPrice;
  netPrice: MenuPrice | null;
  categoryId: string | null;
  taxIds: string[];
  /** Null where it is taxed as usual. */
  takeawayTaxIds: string[] | null;
  deliveryTaxIds: string[] | null;
  allergens: string[];
  /** The till asks for its price. */
  openPrice: boolean;
  /** The address of its photo. */
  image: string | null;
  noPreparation: boolean;
}

export interface MenuOptionRow extends Listed {
  menuItemId: string;
  kind: 'variant' | 'addon';
  price: MenuPrice;
}

export interface AddonGroupRow extends Listed {
  menuItemId: string;
  min: number;
  max: number | null;
  addonIds: string[];
}

/** How many of a dish there were to sell. No sale writes here, so none can undo what was set at the other end. */
export interface SupplyRow {
  /** The menu item's. */
  id: string;
  /** One field, so that it merges whole. Null for no limit; sold out is a countdown from 0. */
  countdown: { id: string; from: number } | null;
}

export interface PhotoRow {
  /** The hash of its bytes, so a photo never changes. */
  id: string;
  contentType: string;
  bytes: Buffer;
  createdAt: number;
}

/** Archiving one also blanks its personal details. */
export interface CustomerRow extends Person, Omit<Customer, 'customerId'> {
  phoneKey: string;
  /** Name, phone and e-mail, folded, because LIKE treats case differently on the two engines. */
  search: string;
}

export interface ReservationRow {
  id: string;
  customerId: string;
  startsAt: number;
  endsAt: number;
  tableIds: string[];
  area: string | null;
  status: Reservation['status'];
  peopleCount: number;
  notes: string | null;
  uniqueCode: string;
  madeOnline: boolean;
  /** The name that a guest gave online, where the customer with that phone has another. */
  bookedAs: string | null;
  seatedAt: number | null;
  createdAt: number;
  updatedAt: number;
}

export interface BookingSettingsRow extends BookingRules {
  id: string;
  /** Switched on by the sample restaurant, and not touched since. */
  sample: boolean;
}
