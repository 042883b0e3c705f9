import type { Receipt } from '#shared/api/receipt.ts';
import type { StoreSettings } from '#shared/api/store.ts';
import type { Minor } from '#shared/money/money.ts';
import type { Adjusted, Taxed } from '#shared/money/pricing.ts';
import type { ItemStatus } from '#shared/orders/item-machine.ts';
import type { DeliveryType, OrderState } from '#shared/orders/order-machine.ts';
import type { SoldLine } from '#shared/orders/sell-line.ts';
import type { BusinessDay } from '#shared/time/business-day.ts';

// Service records: what was sold and paid. Instants are epoch milliseconds; `...By` is a user's id.

export interface OrderRow extends OrderState {
  id: string;
  /** Grows with every change to the order or its items, so the log's order rows alone say what changed. */
  revision: number;
  /** The restaurant's, at that change. */
  epoch: number;
  businessDay: BusinessDay;
  tokenNo: number;
  tokenLabel: string;
  deliveryType: DeliveryType;
  tableId: string | null;
  customerId: string | null;
  callName: string | null;
  deliveryAddress: string | null;
  currency: string;
  /** Its last invoice, once it is wholly paid. */
  billId: string | null;
  /** Every share of the bill that it was split with. Once it is paid, those that hold its lines. */
  shareIds: string[] | null;
  placedAt: number;
  placedBy: string;
  readyAt: number | null;
  closedAt: number | null;
  rush: boolean;
  /** When the expo called it. */
  calledAt: number | null;
  guests: number | null;
  /** The same on every round of one bar tab. */
  tabId: string | null;
  /** The order that its items were rung on, before they moved to another table. Reports count only that one. */
  splitFrom: string | null;
}

export interface OrderItemRow extends SoldLine {
  id: string;
  orderId: string;
  position: number;
  menuItemId: string;
  categoryId: string | null;
  notes: string | null;
  noPreparation: boolean;
  status: ItemStatus;
  startedAt: number | null;
  completedAt: number | null;
  cancelledAt: number | null;
  cancelledBy: string | null;
  cancelReason: string | null;
  /** When it was cancelled under a cook's hands; null again once a cook has seen that. */
  unseenSince: number | null;
  stationId: string | null;
  course: number | null;
  /** Not to be made until it is fired. */
  held: boolean;
  /** Null unless it was held first. */
  firedAt: number | null;
  seat: number | null;
  allergens: string[];
  /** Off the whole line, at menu prices. */
  discount: Minor;
  discountTitle: string | null;
  serviceThousandths: number;
}

/** A bill is its lines and its payments. Each line holds its share of the whole bill's tax. */
export interface BillLineRow extends Taxed, Adjusted {
  id: string;
  billId: string;
  orderId: string;
  orderItemId: string;
  quantity: number;
}

export type ShareLine = Omit<BillLineRow, 'id' | 'billId'>;

/** A bill whose amounts were fixed before it was paid, by a split or a part-payment. Its invoice takes its id. */
export interface ShareRow {
  id: string;
  number: number;
  outOf: number;
  seat: number | null;
  currency: string;
  lines: ShareLine[];
  /** The restaurant's, when it was made. */
  epoch: number;
  madeAt: number;
  madeBy: string;
}

export interface PaymentRow {
  id: string;
  billId: string;
  /** Set on money given back, whose amount is negative. */
  creditNoteId: string | null;
  /** Set on the opposite of a payment that was taken by mistake, before its bill became an invoice. */
  reversesId: string | null;
  paymentTypeId: string | null;
  title: string | null;
  kind: Receipt['payments'][number]['kind'];
  currency: string;
  amount: Minor;
  /** What was handed over; the rest is change. */
  tendered: Minor;
  /** On top of `amount`, as is `rounding`. Neither is revenue. */
  tip: Minor;
  rounding: Minor;
  tillId: string | null;
  businessDay: BusinessDay;
  takenAt: number;
  takenBy: string;
}

/** Numbered without a gap within its series, and never changed. */
interface Issued extends Taxed {
  id: string;
  series: string;
  number: number;
  currency: string;
  businessDay: BusinessDay;
  issuedAt: number;
  issuedBy: string;
}

/** A paid bill. Its id is the bill's. */
export interface InvoiceRow extends Issued, Adjusted {
  /** The store as it was that day. */
  seller: Pick<StoreSettings, 'storeName' | 'address' | 'phone' | 'email' | 'taxNumber'>;
  deliveryType: DeliveryType;
  tableId: string | null;
  customerId: string | null;
}

/** Takes back part of an invoice. Its amounts are positive. */
export interface CreditNoteRow extends Issued {
  billId: string;
  reason: string | null;
  lines: (Taxed & { billLineId: string; orderItemId: string; quantity: number })[];
}

/** A bill that was left unpaid. It has no invoice, and is no revenue. */
export interface WriteOffRow {
  id: string;
  orderIds: string[];
  /** What was left to pay, with tax. */
  amount: Minor;
  currency: string;
  reason: string;
  tillId: string | null;
  businessDay: BusinessDay;
  writtenAt: number;
  writtenBy: string;
}

/** An order that a till handed in after selling it out of reach. Its id is the order's. */
export interface OfflineSaleRow {
  id: string;
  sentBy: string;
  receivedAt: number;
  /** The till has handed in a payment with it. */
  paid: boolean;
  /** From the menu, or from what the hub had, in words for a manager. */
  differences: string[];
  /** When a difference was found; null again once a manager has looked. */
  flaggedAt: number | null;
  checkedBy: string | null;
}

/** Someone told the hub the time. It explains why a later invoice may bear an earlier date. */
export interface ClockSettingRow {
  id: string;
  setBy: string;
  wasAt: number;
  setTo: number;
}

export interface PortionsSoldRow {
  /** The countdown's. */
  id: string;
  sold: number;
}
