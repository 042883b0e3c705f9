import type { CommandContext } from '#core/http/api.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { ordersApi } from '#shared/api/orders.ts';
import type { Paper } from '../paper.ts';
import { cancelItems } from './cancel.ts';
import { loadItem } from './load-orders.ts';
import { moveItems } from './move-items.ts';

export async function setItemStatus(
  context: CommandContext,
  paper: Paper,
  { id, status, ...grounds }: Received<typeof ordersApi.setItemStatus>,
): Promise<Done> {
  const { order, item } = await loadItem(context.db, id);
  if (status === 'cancelled') await cancelItems(context, paper, order, [item], grounds);
  else await moveItems(context, order, [item], `set.${status}`);
  return { message: 'Order item status updated.' };
}
