import * as z from 'zod';
import { RATE_DECIMALS, TAX_TYPES } from '#shared/money/pricing.ts';

export const LIMITS = {
  bodyBytes: 1024 * 1024,
  photoBytes: 5 * 1024 * 1024,
  importBytes: 20 * 1024 * 1024,
  orderLines: 500,
  quantity: 999,
  courses: 9,
  guests: 999,
  addons: 100,
  notes: 100,
  title: 200,
  price: 100_000_000,
  page: 1000,
} as const;

/** Drops NUL and halves of surrogate pairs, which are not text and which PostgreSQL cannot store. */
export function cleanText(value: string): string {
  return value.replace(/[\0\p{Surrogate}]/gu, '').trim();
}

export function text(name: string, max: number, wrongType = `${name} must be text.`): z.ZodString {
  return z.string(wrongType).overwrite(cleanText).max(max, `${name} can be at most ${max} characters.`);
}

export function requiredText(name: string, max: number, missing: string): z.ZodString {
  return text(name, max, missing).min(1, missing);
}

/** Empty means null; left out stays undefined, which an update reads as "keep". */
export function blankable(
  schema: z.ZodType<string, string>,
): z.ZodOptional<z.ZodType<string | null, string | null>> {
  return z
    .string()
    .nullable()
    .transform((value) => (value?.trim() ? value : null))
    .pipe(schema.nullable())
    .optional();
}

export function optionalText(name: string, max: number): ReturnType<typeof blankable> {
  return blankable(text(name, max));
}

export const id = z.string().overwrite(cleanText).min(1).max(100);

/** An instant: ISO 8601 on the wire, epoch milliseconds in code. */
export const instant = z.codec(z.string().meta({ format: 'date-time' }), z.number(), {
  decode: (iso) => Date.parse(iso),
  encode: (milliseconds) => new Date(milliseconds).toISOString(),
});

type Count = z.ZodDefault<z.ZodCoercedNumber>;

/** The query of a list that comes in pages. */
export function paging(perPage: number): { page: Count; perPage: Count } {
  return {
    page: z.coerce.number().int().min(1).max(1_000_000).default(1),
    perPage: z.coerce.number().int().min(1).max(LIMITS.page).default(perPage),
  };
}

/** Major units, as `12.5`. */
export const money = z.number();

/** A switch. Older programs send 1 and 0. */
export const flag = z.union([z.boolean(), z.literal([0, 1]).transform(Boolean)]);

export const taxShape = {
  id: z.string(),
  title: z.string(),
  rate: z.number().describe(`Percent, with at most ${RATE_DECIMALS} decimals`),
  type: z.enum(TAX_TYPES),
};

export const totalsShape = { subtotal: money, taxTotal: money, total: money };

export const taxCharged = z.object({ ...taxShape, base: money, amount: money });
