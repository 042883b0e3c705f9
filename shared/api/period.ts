import * as z from 'zod';

export const PERIOD_TYPES = [
  'today',
  'tomorrow',
  'yesterday',
  'last_7days',
  'this_month',
  'last_month',
  'custom',
] as const;

// A form that has no date yet sends an empty one, or the word for it.
const day = z
  .union(
    [z.iso.date(), z.enum(['', 'null', 'undefined']).transform(() => undefined)],
    'from and to must be dates, as 2025-01-31.',
  )
  .optional();

export const period = z.object({ type: z.enum(PERIOD_TYPES).optional(), from: day, to: day });

export type Period = z.output<typeof period>;
