import type * as z from 'zod';
import { storedUnder, type Area, type Stored } from './browser-storage.ts';
import { ownName } from './own-restaurant.ts';

export type { Stored };

/** One value that this browser keeps for the restaurant, and that no other which signs in here will see. */
export function stored<Value>(key: string, schema: z.ZodType<Value>, area?: Area): Stored<Value> {
  return storedUnder(() => ownName(key), schema, area);
}
