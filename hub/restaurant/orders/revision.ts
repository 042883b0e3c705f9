import type { Reader } from '#core/db/reader.ts';
import type { OrderRow } from '#core/db/tables.ts';

export type Version = Pick<OrderRow, 'epoch' | 'revision'>;

/** Goes with every change to an order or its items. */
export async function nextVersion(db: Reader, { revision }: Pick<Version, 'revision'>): Promise<Version> {
  return { epoch: (await db.tenant()).epoch, revision: revision + 1 };
}
