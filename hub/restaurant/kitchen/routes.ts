import type { Api } from '#core/http/api.ts';
import { kitchenApi } from '#shared/api/kitchen.ts';
import { groupOrders } from '#shared/orders/group-orders.ts';
import { isStillToMake } from '#shared/orders/item-machine.ts';
import { openOrders } from '../orders/load-orders.ts';
import { orderView } from '../orders/order-view.ts';
import type { Paper } from '../paper.ts';
import { bumpTicket, recallTicket } from './bump.ts';
import { seeCancellation } from './cancellations.ts';
import { cookItem } from './cook-item.ts';
import { callOrder } from './expo.ts';
import { rushOrder } from './rush.ts';

export function kitchenRoutes(api: Api, paper: Paper): void {
  api.read(kitchenApi.list, async ({ db }) =>
    groupOrders(
      (await openOrders(db))
        .map(orderView)
        // A caller that knows nothing of courses would take a held item for one to start.
        .map((order) => ({ ...order, items: order.items.filter((item) => !item.held) }))
        .filter((order) => order.items.some(isStillToMake)),
    ),
  );
  api.command(kitchenApi.moveItem, cookItem);
  api.command(kitchenApi.seeCancellation, seeCancellation);
  api.command(kitchenApi.bump, bumpTicket);
  api.command(kitchenApi.recall, recallTicket);
  api.command(kitchenApi.rush, (context, asked) => rushOrder(context, paper, asked));
  api.command(kitchenApi.call, callOrder);
}
