import * as z from 'zod';
import { isUsableHash } from '#core/auth/passwords.ts';
import type { LoggedTable, Tables } from '#core/db/tables.ts';
import { ENTERED_TABLES } from '#core/db/tables/shifts.ts';
import { TILL_LOCKS } from '#shared/access/pin.ts';
import { ROLES, SCOPES } from '#shared/access/scopes.ts';
import { SCREEN_ROLES } from '#shared/access/screen-roles.ts';
import { AUDIT_KINDS } from '#shared/api/audit.ts';
import { bookingRules } from '#shared/api/booking-settings.ts';
import { CONFLICT_KINDS } from '#shared/api/cloud-link.ts';
import { GENDERS } from '#shared/api/customers.ts';
import { MOVEMENT_KINDS } from '#shared/api/inventory.ts';
import { RESERVATION_STATUSES } from '#shared/api/reservation.ts';
import { dayStart } from '#shared/api/settings-forms.ts';
import { storedZ } from '#shared/api/shift-report.ts';
import { currencyCode, timeZoneName } from '#shared/api/sign-up.ts';
import { PAPER_WIDTHS, PAYMENT_KINDS, RECEIPT_MODES, SERVICE_STYLES } from '#shared/api/store.ts';
import { SECRET_PREFIX, webhookUrl } from '#shared/api/webhooks.ts';
import { spot } from '#shared/floor-plan.ts';
import { ZERO, type MenuPrice, type Minor } from '#shared/money/money.ts';
import { TAX_TYPES } from '#shared/money/pricing.ts';
import { ITEM_STATUSES } from '#shared/orders/item-machine.ts';
import { DELIVERY_TYPES, ORDER_STATUSES, PAYMENT_STATUSES } from '#shared/orders/order-machine.ts';
import { SLUG, SLUG_LENGTH } from '#shared/venue-address.ts';

// What another copy may say of each row. A field added later needs a `.default()`, for the hubs that lack it.

// PostgreSQL cannot store NUL.
const words = z.string().regex(/^[^\0]*$/, 'It holds a NUL character');
const maybeWords = words.nullable();
export const rowId = words.min(1).max(200);
const maybeId = rowId.nullable();
const yes = z.boolean();
const whole = z.int32();
// From 1970 to the end of a booking that begins on the last night of 9999.
const instant = z.int().min(0).max(Date.UTC(10_000, 1));
const maybeInstant = instant.nullable();
const day = z.iso.date();
const amount = z.custom<Minor>(Number.isSafeInteger, 'It is no whole amount');
const price = z.custom<MenuPrice>((value) => z.int().min(0).safeParse(value).success, 'It is no price');
/** A photo by its hash, or a picture that ships with the product. */
const picture = z
  .string()
  .regex(/^(?:[\da-f]{64}|\/sample\/[\w-]+\.svg)$/, 'It is no photo of this restaurant')
  .nullable();

// Loose, so that what a later release adds inside them is kept.
const tax = z.looseObject({ id: rowId, title: words, rate: z.number().min(0), type: z.enum(TAX_TYPES) });
const option = z.looseObject({ id: rowId, title: words, price: amount });

const taxed = {
  subtotal: amount,
  taxTotal: amount,
  total: amount,
  taxes: z.array(tax.extend({ base: amount, amount })),
};
const adjusted = { discount: amount.default(ZERO), service: amount.default(ZERO) };
const issued = {
  ...taxed,
  series: words,
  number: whole,
  currency: currencyCode,
  businessDay: day,
  issuedAt: instant,
  issuedBy: rowId,
};
const listed = { title: words, position: whole, sample: yes, archivedAt: maybeInstant };
const person = { createdAt: instant, archivedAt: maybeInstant, mergedInto: maybeId };
const seller = {
  storeName: words,
  address: maybeWords,
  phone: maybeWords,
  email: maybeWords,
  taxNumber: maybeWords,
};

/** In the order of a whole copy: a row comes after those that it refers to. */
export const ROW_SCHEMAS = {
  store: z.object({
    ...seller,
    restaurantId: rowId,
    image: picture,
    currency: currencyCode,
    timeZone: timeZoneName,
    dayStartsAt: dayStart,
    serviceStyle: z.enum(SERVICE_STYLES),
    requireCustomer: yes,
    phoneDigits: whole.nullable(),
    noPreparation: yes,
    ticketWarnMinutes: whole,
    ticketLateMinutes: whole,
    boardReadyMinutes: whole,
    tillLock: z.enum(TILL_LOCKS),
    qrMenuEnabled: yes,
    qrCode: z.string().regex(/^[\w-]{1,100}$/),
    slug: z.string().max(SLUG_LENGTH).regex(SLUG).nullable().default(null),
    wentLiveAt: maybeInstant,
    goLiveBackup: maybeWords,
  }),
  printSettings: z.object({
    pageFormat: z.literal(PAPER_WIDTHS),
    header: maybeWords,
    footer: maybeWords,
    showNotes: yes,
    isEnablePrint: yes,
    showStoreDetails: yes,
    showCustomerDetails: yes,
    printToken: yes,
    receiptMode: z.enum(RECEIPT_MODES),
  }),
  users: z.object({
    ...person,
    username: words.lowercase(),
    name: words,
    role: z.enum(ROLES),
    screenRole: z.enum(SCREEN_ROLES).nullable(),
    designation: maybeWords,
    scopes: z.array(z.enum(SCOPES)),
    phone: maybeWords,
    email: maybeWords,
    photo: z.null(),
    passwordHash: words.refine((hash) => hash === '' || isUsableHash(hash), 'It is no password hash'),
    pin: z.looseObject({ hash: words, digits: whole }).nullable(),
  }),
  photos: z.object({
    contentType: z.enum(['image/jpeg', 'image/png']),
    bytes: z.base64().transform((text): Buffer => Buffer.from(text, 'base64')),
    createdAt: instant,
  }),
  paymentTypes: z.object({ ...listed, kind: z.enum(PAYMENT_KINDS), isActive: yes }),
  taxes: z.object({ ...listed, rateThousandths: whole.min(0), type: z.enum(TAX_TYPES) }),
  diningTables: z.object({
    ...listed,
    floor: words,
    seatingCapacity: whole,
    spot: spot.loose().nullable().default(null),
  }),
  categories: z.object(listed),
  menuItems: z.object({
    ...listed,
    price,
    netPrice: price.nullable(),
    categoryId: maybeId,
    taxIds: z.array(rowId),
    takeawayTaxIds: z.array(rowId).nullable().default(null),
    deliveryTaxIds: z.array(rowId).nullable().default(null),
    allergens: z.array(words).default([]),
    openPrice: yes.default(false),
    image: picture,
    noPreparation: yes,
  }),
  menuOptions: z.object({ ...listed, menuItemId: rowId, kind: z.enum(['variant', 'addon']), price }),
  addonGroups: z.object({
    ...listed,
    menuItemId: rowId,
    min: whole.min(0),
    max: whole.min(1).nullable(),
    addonIds: z.array(rowId),
  }),
  supplies: z.object({ countdown: z.looseObject({ id: rowId, from: whole.min(0) }).nullable() }),
  houseRules: z.object({ value: words }),
  audit: z.object({
    kind: z.enum(AUDIT_KINDS),
    subject: words,
    detail: maybeWords,
    reason: maybeWords,
    amount: amount.nullable(),
    currency: currencyCode.nullable(),
    businessDay: day,
    doneAt: instant,
    doneBy: rowId,
    approvedBy: maybeId,
  }),
  stations: z.object(listed),
  stationRoutes: z.object({ stationId: maybeId }),
  website: z.object({
    isPublished: yes,
    headline: maybeWords,
    tagline: maybeWords,
    image: picture,
    linksToClasses: yes,
  }),
  legalPages: z.object({ text: maybeWords }),
  diningAreas: z.object({ ...listed, category: words, content: words, image: picture }),
  testimonials: z.object({ ...listed, quote: words, name: words, image: picture }),
  stocks: z.object({ name: words, lowMl: z.int().nullable(), archivedAt: maybeInstant }),
  pours: z.object({ stockId: rowId, ml: whole }),
  customers: z.object({
    ...person,
    phone: words,
    phoneKey: words,
    name: words,
    email: maybeWords,
    gender: z.enum(GENDERS).nullable(),
    birthDate: day.nullable(),
    search: words,
    updatedAt: instant,
  }),
  reservations: z.object({
    customerId: rowId,
    startsAt: instant,
    endsAt: instant,
    tableIds: z.array(rowId),
    area: maybeWords,
    status: z.enum(RESERVATION_STATUSES),
    peopleCount: whole,
    notes: maybeWords,
    uniqueCode: words,
    madeOnline: yes.default(false),
    bookedAs: maybeWords.default(null),
    seatedAt: maybeInstant,
    createdAt: instant,
    updatedAt: instant,
  }),
  bookingSettings: bookingRules.extend({ sample: yes }),
  enquiries: z.object({
    fullName: words,
    whatsappNumber: z.string().regex(/^\+?\d+$/),
    date: day,
    classType: words,
    createdAt: instant,
    answeredAt: maybeInstant,
  }),
  webhookSecrets: z.object({ secret: words.startsWith(SECRET_PREFIX) }),
  webhooks: z.object({ url: webhookUrl.nullable() }),
  conflicts: z.object({
    kind: z.enum(CONFLICT_KINDS),
    message: words,
    customerId: maybeId,
    raisedAt: instant,
    seenAt: maybeInstant,
  }),

  orders: z.object({
    revision: whole,
    epoch: z.int(),
    businessDay: day,
    tokenNo: whole,
    tokenLabel: words,
    status: z.enum(ORDER_STATUSES),
    paymentStatus: z.enum(PAYMENT_STATUSES),
    deliveryType: z.enum(DELIVERY_TYPES),
    tableId: maybeId,
    customerId: maybeId,
    callName: maybeWords,
    deliveryAddress: maybeWords,
    currency: currencyCode,
    billId: maybeId,
    shareIds: z.array(rowId).nullable().default(null),
    placedAt: instant,
    placedBy: rowId,
    readyAt: maybeInstant,
    closedAt: maybeInstant,
    rush: yes.default(false),
    calledAt: maybeInstant.default(null),
    guests: whole.nullable().default(null),
    tabId: maybeId.default(null),
    splitFrom: maybeId.default(null),
  }),
  orderItems: z.object({
    orderId: rowId,
    position: whole,
    menuItemId: rowId,
    categoryId: maybeId,
    title: words,
    variant: option.nullable(),
    addons: z.array(option),
    unitPrice: amount,
    taxes: z.array(tax),
    quantity: whole,
    notes: maybeWords,
    noPreparation: yes,
    status: z.enum(ITEM_STATUSES),
    startedAt: maybeInstant,
    completedAt: maybeInstant,
    cancelledAt: maybeInstant,
    cancelledBy: maybeId,
    cancelReason: maybeWords,
    unseenSince: maybeInstant,
    stationId: maybeId.default(null),
    course: whole.nullable().default(null),
    held: yes.default(false),
    firedAt: maybeInstant.default(null),
    seat: whole.nullable().default(null),
    allergens: z.array(words).default([]),
    discount: amount.default(ZERO),
    discountTitle: maybeWords.default(null),
    serviceThousandths: whole.min(0).default(0),
  }),
  shares: z.object({
    number: whole,
    outOf: whole,
    seat: whole.nullable(),
    currency: currencyCode,
    lines: z.array(
      z.looseObject({ ...taxed, ...adjusted, orderId: rowId, orderItemId: rowId, quantity: whole }),
    ),
    epoch: z.int().default(0),
    madeAt: instant,
    madeBy: rowId,
  }),
  billLines: z.object({
    ...taxed,
    ...adjusted,
    billId: rowId,
    orderId: rowId,
    orderItemId: rowId,
    quantity: whole,
  }),
  payments: z.object({
    billId: rowId,
    creditNoteId: maybeId,
    reversesId: maybeId.default(null),
    paymentTypeId: maybeId,
    title: maybeWords,
    kind: z.enum([...PAYMENT_KINDS, 'unspecified']),
    currency: currencyCode,
    amount,
    tendered: amount,
    tip: amount.default(ZERO),
    rounding: amount.default(ZERO),
    tillId: maybeId.default(null),
    businessDay: day,
    takenAt: instant,
    takenBy: rowId,
  }),
  invoices: z.object({
    ...issued,
    ...adjusted,
    seller: z.looseObject(seller),
    deliveryType: z.enum(DELIVERY_TYPES),
    tableId: maybeId,
    customerId: maybeId,
  }),
  creditNotes: z.object({
    ...issued,
    billId: rowId,
    reason: maybeWords,
    lines: z.array(z.looseObject({ ...taxed, billLineId: rowId, orderItemId: rowId, quantity: whole })),
  }),
  writeOffs: z.object({
    orderIds: z.array(rowId),
    amount,
    currency: currencyCode,
    reason: words,
    tillId: maybeId,
    businessDay: day,
    writtenAt: instant,
    writtenBy: rowId,
  }),
  stockMovements: z.object({
    stockId: rowId,
    kind: z.enum(MOVEMENT_KINDS),
    ml: z.int(),
    note: maybeWords,
    orderId: maybeId,
    madeAt: instant,
    madeBy: rowId,
  }),
  portionsSold: z.object({ sold: whole.min(0) }),
  offlineSales: z.object({
    sentBy: rowId,
    receivedAt: instant,
    paid: yes,
    differences: z.array(words),
    flaggedAt: maybeInstant,
    checkedBy: maybeId,
  }),
  shifts: z.object({
    tillId: maybeId,
    waiterId: maybeId,
    title: words,
    currency: currencyCode,
    openingFloat: amount,
    openedAt: instant,
    openedBy: rowId,
    closedAt: maybeInstant,
    series: maybeWords,
    number: whole.nullable(),
    z: storedZ.nullable(),
    printed: yes,
  }),
  cashMoves: z.object({ shiftId: rowId, amount, reason: words, madeAt: instant, madeBy: rowId }),
  shiftEntries: z.object({
    kind: z.enum(ENTERED_TABLES),
    shiftId: maybeId,
    late: yes,
    tillId: maybeId,
    madeAt: instant,
    madeBy: rowId,
  }),
  clockSettings: z.object({ setBy: rowId, wasAt: z.int(), setTo: z.int() }),
} satisfies { [Name in LoggedTable]: z.ZodType<Omit<Tables[Name], 'id'>> };

export const isSynced = (table: string): table is LoggedTable => Object.hasOwn(ROW_SCHEMAS, table);

export const SYNCED_TABLES: readonly LoggedTable[] = Object.keys(ROW_SCHEMAS).filter(isSynced);
