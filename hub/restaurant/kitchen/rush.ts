import type { CommandContext } from '#core/http/api.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { kitchenApi } from '#shared/api/kitchen.ts';
import { loadOrder } from '../orders/load-orders.ts';
import { moveOrder } from '../orders/move-order.ts';
import type { Paper } from '../paper.ts';

export async function rushOrder(
  context: CommandContext,
  paper: Paper,
  { orderId, rush }: Received<typeof kitchenApi.rush>,
): Promise<Done> {
  const order = await loadOrder(context.db, orderId);
  if (order.rush !== rush) {
    await moveOrder(context.db, order, 'rush', { rush });
    if (rush) await paper.tellKitchen(context, order, order.items, { kind: 'rush' });
  }
  return { message: `Token ${order.tokenLabel} is ${rush ? 'a rush' : 'no longer a rush'}.` };
}
