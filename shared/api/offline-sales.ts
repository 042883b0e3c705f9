import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { CURRENCY_CODES } from '#shared/money/currencies.ts';
import { TAX_TYPES } from '#shared/money/pricing.ts';
import { servingShape } from './courses.ts';
import { done, endpoint, nothing } from './endpoint.ts';
import { blankable, id, instant, LIMITS, money, optionalText, text } from './fields.ts';
import { tip } from './orders.ts';
import { enteredPrice, orderId, orderShape, placedShape, quantity } from './pos.ts';
import { taxRate } from './settings-forms.ts';
import { PAYMENT_KINDS } from './store.ts';

const title = text('A title', LIMITS.title);
const price = money.min(0).max(LIMITS.price);
const soldOption = z.object({ id, title, price });

const soldLine = z.object({
  menuItemId: id,
  title,
  variant: soldOption.nullable(),
  addons: z.array(soldOption).max(100),
  /** Of one, with its variant and add-ons. */
  unitPrice: money.min(0),
  quantity,
  taxes: z.array(z.object({ id, title, rate: taxRate, type: z.enum(TAX_TYPES) })).max(100),
  notes: optionalText('Notes', LIMITS.notes),
  noPreparation: z.boolean(),
  allergens: z.array(text('An allergen', 40)).max(100).optional(),
  enteredPrice: enteredPrice.nullish(),
  /** The service charge on it, in thousandths of a percent. */
  serviceThousandths: z.int().min(0).max(100_000).optional(),
  ...servingShape,
});

const takenPayment = z.object({
  /** As the till knew it. Null where none was chosen. */
  type: z.object({ id, title, kind: z.enum(PAYMENT_KINDS) }).nullable(),
  /** What the guest was charged. */
  total: money.min(0),
  /** Cash handed over, when it is more than the total. */
  tendered: money.min(0).nullish(),
  /** When it was later than the order. */
  takenAt: instant.nullish(),
  takenBy: blankable(id),
  /** Both are on top of `total`. */
  tip,
  rounding: money.min(-LIMITS.price).max(LIMITS.price).nullish(),
});

/** An order as a till sold it with no hub to ask. Instants are the till's best guess at the hub's clock. */
export const offlineSale = z.object({
  orderId,
  /** From `/pos/init`. A sale is never stored in another restaurant. */
  restaurantId: id,
  /** What the guest holds: the till's letter and its own count. */
  tokenLabel: z
    .string()
    .regex(/^[A-Z]{1,3}\d{1,6}$/, 'tokenLabel must be a letter and a number, such as A3.'),
  soldAt: instant,
  /** The hub's time when the till last heard from it. The sale was no earlier. */
  lastContactAt: instant,
  /** The user who rang it, who may have signed out since. */
  soldBy: id,
  currency: z.enum(CURRENCY_CODES),
  lines: z.array(soldLine).min(1, 'Cart is empty!').max(LIMITS.orderLines),
  ...orderShape,
  payment: takenPayment.nullable(),
  /** The guest already has the food, so the kitchen is not asked for it. */
  served: z.boolean(),
});

export type OfflineSale = z.output<typeof offlineSale>;

const saleToCheck = z.object({
  orderId: z.string(),
  tokenLabel: z.string(),
  soldAt: instant,
  soldBy: z.string(),
  invoiceNo: z.string().nullable(),
  currency: z.string(),
  total: money,
  differences: z.array(z.string()),
});

export type SaleToCheck = z.output<typeof saleToCheck>;

export const offlineSalesApi = {
  replay: endpoint({
    method: 'POST',
    path: '/pos/replay-order',
    summary: 'Store an order as a till sold it while out of reach. Safe to repeat with no Idempotency-Key',
    access: SCREEN_SCOPES.till,
    input: offlineSale,
    reply: done.extend({
      ...placedShape,
      invoiceId: z.string().nullable(),
      invoiceNo: z.string().nullable(),
    }),
  }),
  toCheck: endpoint({
    method: 'GET',
    path: '/offline-sales/to-check',
    summary: 'Sales made out of reach that differ from the menu, and that no manager has looked at',
    access: [...SCREEN_SCOPES.home, ...SCREEN_SCOPES.invoices],
    input: nothing,
    reply: z.array(saleToCheck),
  }),
  markChecked: endpoint({
    method: 'POST',
    path: '/offline-sales/:orderId/checked',
    summary: 'Say that a manager has looked at such a sale',
    access: [...SCREEN_SCOPES.home, ...SCREEN_SCOPES.invoices],
    input: nothing,
    reply: done,
  }),
};
