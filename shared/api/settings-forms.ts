import * as z from 'zod';
import { TILL_LOCKS } from '#shared/access/pin.ts';
import { fitsDecimals } from '#shared/money/money.ts';
import { RATE_DECIMALS, TAX_TYPES } from '#shared/money/pricing.ts';
import { blankable, flag, LIMITS, optionalText, requiredText, text } from './fields.ts';
import { figure, orEmpty, title } from './owner-fields.ts';
import { currencyCode, timeZoneName } from './sign-up.ts';
import { PAPER_WIDTHS, PAYMENT_KINDS, RECEIPT_MODES, SERVICE_STYLES } from './store.ts';

export const dayStart = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'The day must start at a time such as 04:00.');

const PARAGRAPH_LENGTH = 1000;
export const PHONE_LENGTH = 20;
const MOST_MINUTES = 240;
const MOST_SEATS = 1000;

function wholeNumber(invalid: string, least: number, most: number): z.ZodType<number, number | string> {
  return figure(invalid).pipe(z.number().int(invalid).min(least, invalid).max(most, invalid));
}

function minutes(name: string): z.ZodType<number, number | string> {
  return wholeNumber(`${name} must be a whole number of minutes, 1 to ${MOST_MINUTES}.`, 1, MOST_MINUTES);
}

const BAD_PHONE_DIGITS = `Phone digits must be a whole number from 1 to ${PHONE_LENGTH}, or "any".`;

export const storeSettingsForm = z.object({
  storeName: requiredText('A store name', LIMITS.title, 'Please provide store name!').nullish(),
  address: optionalText('An address', PARAGRAPH_LENGTH),
  phone: optionalText('A phone', LIMITS.title),
  email: blankable(text('An email', LIMITS.title).check(z.email('Please provide valid email!'))),
  image: optionalText("The logo's address", LIMITS.title),
  taxNumber: optionalText('A tax number', LIMITS.title),
  currency: currencyCode.nullish(),
  timeZone: timeZoneName.nullish(),
  dayStartsAt: dayStart.nullish(),
  serviceStyle: z.enum(SERVICE_STYLES).nullish(),
  requireCustomer: flag.nullish(),
  phoneDigits: z
    .union(
      [z.literal(['any', null]).transform(() => null), wholeNumber(BAD_PHONE_DIGITS, 1, PHONE_LENGTH)],
      BAD_PHONE_DIGITS,
    )
    .optional(),
  noPreparation: flag.nullish(),
  ticketWarnMinutes: minutes('The time until a ticket turns amber').nullish(),
  ticketLateMinutes: minutes('The time until a ticket turns red').nullish(),
  boardReadyMinutes: minutes('The time a token stays on the board').nullish(),
  isQRMenuEnabled: flag.nullish(),
  tillLock: z.enum(TILL_LOCKS, `tillLock must be one of: ${TILL_LOCKS.join(', ')}.`).nullish(),
});

const BAD_PAGE_FORMAT = `The page format must be ${PAPER_WIDTHS.join(' or ')}.`;

export const printSettingsForm = z.object({
  pageFormat: figure(BAD_PAGE_FORMAT).pipe(z.literal(PAPER_WIDTHS, BAD_PAGE_FORMAT)).nullish(),
  header: optionalText('The header', PARAGRAPH_LENGTH),
  footer: optionalText('The footer', PARAGRAPH_LENGTH),
  showNotes: flag.nullish(),
  isEnablePrint: flag.nullish(),
  showStoreDetails: flag.nullish(),
  showCustomerDetails: flag.nullish(),
  printToken: flag.nullish(),
  receiptMode: z.enum(RECEIPT_MODES, 'Receipts print always, onRequest or never.').nullish(),
});

export const paymentTypeForm = z.object({
  title: title('Please provide title!'),
  isActive: flag.nullish(),
  kind: z.enum(PAYMENT_KINDS).nullish(),
});

const BAD_RATE = 'Invalid value provided in Tax Rate!';

export const taxRate = z
  .number()
  .min(0, BAD_RATE)
  .max(100, BAD_RATE)
  .refine(
    (rate) => fitsDecimals(rate, RATE_DECIMALS),
    `A tax rate can have at most ${RATE_DECIMALS} decimals.`,
  );

export const taxForm = z.object({
  title: title('Please provide title!'),
  rate: figure(BAD_RATE).pipe(taxRate),
  type: z.enum(TAX_TYPES, 'Select Tax Type!'),
});

const NO_SEATS = "Please provide Seating Capacity or '0'";
const BAD_SEATS = "Please provide Valid Seating Capacity count or '0'";

export const tableForm = z.object({
  title: title('Please provide Title!'),
  floor: requiredText('A floor', LIMITS.title, "Please provide Floor or use '-'"),
  seatingCapacity: orEmpty(wholeNumber(BAD_SEATS, 0, MOST_SEATS), NO_SEATS).pipe(z.number(NO_SEATS)),
});
