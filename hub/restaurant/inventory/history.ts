import type { Context } from '#core/http/api.ts';
import type { Received, ReplyOf } from '#shared/api/endpoint.ts';
import type { inventoryApi, Movement } from '#shared/api/inventory.ts';
import { getStock } from './stocks.ts';

const PAGE_SIZE = 20;

export async function stockHistory(
  { db }: Context,
  { id, page }: Received<typeof inventoryApi.history>,
): Promise<ReplyOf<typeof inventoryApi.history>> {
  await getStock(db, id);
  const rows = await db
    .selectFrom('stockMovements')
    .selectAll()
    .where('stockId', '=', id)
    .orderBy('madeAt', 'desc')
    .orderBy('id', 'desc')
    .limit(PAGE_SIZE + 1)
    .offset((page - 1) * PAGE_SIZE)
    .execute();
  const movements: Movement[] = [];
  for (const row of rows.slice(0, PAGE_SIZE)) {
    const order = row.orderId === null ? undefined : await db.find('orders', row.orderId);
    const { name } = await db.get('users', row.madeBy);
    movements.push({ ...row, tokenLabel: order?.tokenLabel ?? null, madeBy: name });
  }
  return { movements, hasNext: rows.length > PAGE_SIZE };
}
