import * as z from 'zod';
import { CannotStart } from '#core/cannot-start.ts';

/** Reads settings from the environment. An empty one counts as unset, and an error never repeats a value. */
export function readEnvironment<Schema extends z.ZodType>(schema: Schema): z.output<Schema> {
  const read = schema.safeParse(Object.fromEntries(Object.entries(process.env).filter(([, value]) => value)));
  if (read.success) return read.data;
  throw new CannotStart(
    read.error.issues.map(({ path, message }) => [...path, message].join(' ')).join('\n'),
  );
}

export const nodeEnvironment = z.object({
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must look like postgres://user:password@host:5432/database.')
    .optional(),
  METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, 'must be at least 16 characters, with no spaces.')
    .optional(),
  DATABASE_POOL_SIZE: z
    .string()
    .regex(/^[1-9]\d{0,2}$/, 'must be a whole number from 1 to 999.')
    .transform(Number)
    .optional(),
});
