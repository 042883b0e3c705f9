import * as z from 'zod';
import { spot } from '#shared/floor-plan.ts';
import { snakeCased } from './snake-cased.ts';

export const SERVICE_STYLES = ['counter', 'table'] as const;
export const PAYMENT_KINDS = ['cash', 'card', 'other'] as const;
export const PAPER_WIDTHS = [80, 57] as const;
export const RECEIPT_MODES = ['always', 'onRequest', 'never'] as const;

export const storeSettingsShape = {
  storeName: z.string(),
  address: z.string().nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  /** The address of the logo. */
  image: z.string().nullable(),
  taxNumber: z.string().nullable(),
  currency: z.string(),
  timeZone: z.string(),
  dayStartsAt: z.string(),
  /** Whether a new cart starts as a takeaway or as a table's. */
  serviceStyle: z.enum(SERVICE_STYLES),
  /** On dine-in orders. The till enforces it. */
  requireCustomer: z.boolean(),
  phoneDigits: z.union([z.number(), z.literal('any')]),
  /** For a store with no kitchen: every item is ready as soon as it is rung. */
  noPreparation: z.boolean(),
  /** When a kitchen ticket's timer turns amber, then red. */
  ticketWarnMinutes: z.number(),
  ticketLateMinutes: z.number(),
  /** How long a Ready token stays on the board. */
  boardReadyMinutes: z.number(),
};

export const storeSettings = snakeCased(storeSettingsShape);

const oneOrZero = z.codec(z.literal([0, 1]), z.boolean(), { decode: Boolean, encode: (on) => (on ? 1 : 0) });

export const printSettings = snakeCased({
  pageFormat: z.literal(PAPER_WIDTHS),
  header: z.string().nullable(),
  footer: z.string().nullable(),
  showNotes: oneOrZero,
  isEnablePrint: oneOrZero,
  showStoreDetails: oneOrZero,
  showCustomerDetails: oneOrZero,
  printToken: oneOrZero,
  /** `always` exactly when `isEnablePrint` is on. With `never` the tills offer no receipt after a sale. */
  receiptMode: z.enum(RECEIPT_MODES),
});

export const paymentType = snakeCased({
  id: z.string(),
  title: z.string(),
  kind: z.enum(PAYMENT_KINDS),
  isActive: z.boolean(),
});

export const storeTable = snakeCased({
  id: z.string(),
  tableTitle: z.string(),
  floor: z.string(),
  seatingCapacity: z.number(),
  /** Left out while it is not on its area's floor plan. */
  spot: spot.optional(),
});

/** Which jobs a network printer has. Where there is none, the till prints through the browser. */
export const networkPrinters = z.object({ kitchen: z.boolean(), receipt: z.boolean() });

export type StoreSettings = z.output<typeof storeSettings>;
export type PrintSettings = z.output<typeof printSettings>;
export type PaymentType = z.output<typeof paymentType>;
export type StoreTable = z.output<typeof storeTable>;
export type NetworkPrinters = z.output<typeof networkPrinters>;
