import * as z from 'zod';
import { id, LIMITS, requiredText } from './fields.ts';

// What the owner's forms have in common. Each form words its own refusal.

export function title(missing: string): z.ZodString {
  return requiredText('A title', LIMITS.title, missing);
}

const digits = z
  .string()
  .trim()
  .regex(/^-?\d{1,15}(\.\d{1,15})?$/)
  .transform(Number);

/** A number, or its digits as a form sends them. Never negative. */
export function figure(invalid: string): z.ZodType<number, number | string> {
  return z.union([z.number(), digits], invalid).pipe(z.number().min(0, invalid));
}

/** A figure that may be left empty, which reads as null. */
export function orEmpty(
  schema: z.ZodType<number, number | string>,
  invalid: string,
): z.ZodType<number | null, number | string | null> {
  return z
    .union([z.number(), z.string(), z.null()], invalid)
    .transform((value) => (typeof value === 'string' && value.trim() === '' ? null : value))
    .pipe(schema.nullable());
}

export const newOrder = z.object({
  ids: z
    .array(id, 'Send the ids, in their new order.')
    .refine((ids) => new Set(ids).size === ids.length, 'An id can have only one place in the order.')
    .describe('In their new order. They share out the places they hold now, so those left out do not move'),
});

export const photoUpload = { field: 'image', what: 'A photo', maxBytes: LIMITS.photoBytes };

export const photoStored = z.object({ message: z.string(), imageURL: z.string() });
