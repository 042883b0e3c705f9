import type { CommandContext } from '#core/http/api.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { kitchenApi } from '#shared/api/kitchen.ts';
import { checkNotSentBack } from '../orders/late-tap.ts';
import { loadItem } from '../orders/load-orders.ts';
import { moveItems } from '../orders/move-items.ts';

export async function cookItem(
  context: CommandContext,
  { id, status, seenSeq }: Received<typeof kitchenApi.moveItem>,
): Promise<Done> {
  const { order, item } = await loadItem(context.db, id);
  if (status === 'completed') await checkNotSentBack(context.db, item, seenSeq);
  await moveItems(context, order, [item], status === 'preparing' ? 'start' : 'finish');
  return { message: 'Order item status updated.' };
}
