import type { Server } from '#core/server.ts';
import { kitchenApi } from '#shared/api/kitchen.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { posApi } from '#shared/api/pos.ts';
import { groupOrders } from '#shared/orders/group-orders.ts';
import type { Paper } from '../paper.ts';
import { tablesInUse } from '../tables/tables-in-use.ts';
import { cancelOrders } from './cancel.ts';
import { closeForgottenOrders, completeOrders, withForgottenOrders } from './complete.ts';
import { collectOrder, deliverAll } from './deliver.ts';
import { openOrders } from './load-orders.ts';
import { orderView } from './order-view.ts';
import { placeOrder, placePaidOrder } from './place-order.ts';
import { setItemStatus } from './set-item-status.ts';

export function orderRoutes({ api, chores, database }: Server, paper: Paper): void {
  api.command(posApi.createOrder, (context, order) => placeOrder(context, paper, order));
  api.command(posApi.createPaidOrder, (context, order) => placePaidOrder(context, paper, order));
  api.read(posApi.occupiedTables, ({ db }) => tablesInUse(db));

  api.read(ordersApi.list, async ({ db }) => groupOrders((await openOrders(db)).map(orderView)));
  api.command(ordersApi.setItemStatus, (context, asked) => setItemStatus(context, paper, asked));
  api.command(ordersApi.deliverAll, deliverAll);
  api.command(kitchenApi.collect, collectOrder);
  api.command(ordersApi.cancel, (context, asked) => cancelOrders(context, paper, asked));
  api.command(ordersApi.complete, ({ db }, { orderIds }) => completeOrders(db, orderIds));

  chores.add({
    name: 'close forgotten orders',
    everyMs: 5000,
    due: () => withForgottenOrders(database),
    run: (tenantId) => closeForgottenOrders(database, tenantId),
  });
}
