import type { StockMovementRow } from '#core/db/tables.ts';
import { newId } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Added, Done, Received } from '#shared/api/endpoint.ts';
import type { inventoryApi } from '#shared/api/inventory.ts';
import { getStock, stockNamed, totalOf } from './stocks.ts';

type Api = typeof inventoryApi;
type NewMovement = Pick<StockMovementRow, 'stockId' | 'kind' | 'ml'> &
  Partial<Pick<StockMovementRow, 'id' | 'note' | 'orderId'>>;

export function record(
  { db, user }: CommandContext,
  { id = newId(), note = null, orderId = null, stockId, kind, ml }: NewMovement,
): Promise<void> {
  return db.insert('stockMovements', {
    id,
    stockId,
    kind,
    ml,
    note,
    orderId,
    madeAt: db.now,
    madeBy: user.id,
  });
}

export async function addStock(
  context: CommandContext,
  { name, total_quantity_ml: ml }: Received<Api['add']>,
): Promise<Added> {
  const stock = await stockNamed(context.db, name);
  await record(context, { stockId: stock.id, kind: 'added', ml });
  return { message: `${ml} ml added to ${stock.name}.`, id: stock.id };
}

/** A count that agrees with the ledger is recorded too: it shows when the shelf was last checked. */
export async function countStock(
  context: CommandContext,
  { id, ml, note }: Received<Api['count']>,
): Promise<Done> {
  const { name } = await getStock(context.db, id);
  await record(context, { stockId: id, kind: 'count', ml: ml - (await totalOf(context.db, id)), note });
  return { message: `${name} counted at ${ml} ml.` };
}

export async function wasteStock(
  context: CommandContext,
  { id, ml, note }: Received<Api['waste']>,
): Promise<Done> {
  const { name } = await getStock(context.db, id);
  await record(context, { stockId: id, kind: 'waste', ml: -ml, note });
  return { message: `${ml} ml of ${name} recorded as waste.` };
}

export async function setLowLevel(
  { db }: CommandContext,
  { id, ml }: Received<Api['setLowLevel']>,
): Promise<Done> {
  await getStock(db, id);
  await db.update('stocks', id, { lowMl: ml });
  return { message: 'Low-stock level saved.' };
}

export async function removeStock(context: CommandContext, { id }: { id: string }): Promise<Done> {
  const { db } = context;
  const { name } = await getStock(db, id);
  await record(context, { stockId: id, kind: 'removed', ml: 0 - (await totalOf(db, id)) });
  for (const pour of await db.findAll('pours', { stockId: id }, 'id')) await db.delete('pours', pour.id);
  await db.update('stocks', id, { archivedAt: db.now });
  return { message: `${name} removed.` };
}
