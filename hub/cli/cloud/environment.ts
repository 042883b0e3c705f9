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
});
