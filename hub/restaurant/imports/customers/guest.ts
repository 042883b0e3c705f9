import * as z from 'zod';
import { GENDERS } from '#shared/api/customers.ts';

/** A customer as a file gives them. What is undefined was not said, and stays as it is. */
export const guest = z.object({
  row: z.number(),
  name: z.string(),
  phone: z.string(),
  email: z.string().optional(),
  birthDate: z.string().optional(),
  gender: z.enum(GENDERS).optional(),
});

export type Guest = z.output<typeof guest>;
