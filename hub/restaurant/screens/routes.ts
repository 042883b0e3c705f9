import type { Api } from '#core/http/api.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { posApi } from '#shared/api/pos.ts';
import { screensApi } from '#shared/api/screens.ts';
import type { CartRelay } from '../live/cart-relay.ts';
import type { Paper } from '../paper.ts';
import { ordersSetUp, screenSetUp, showcase, tillSetUp } from './set-up.ts';
import { listTills, registerTill } from './tills.ts';

export function screenRoutes(api: Api, paper: Paper, carts: CartRelay): void {
  api.read(posApi.init, ({ db }) => tillSetUp(db, paper));
  api.read(ordersApi.init, ({ db }) => ordersSetUp(db, paper));
  api.read(screensApi.settings, ({ db }) => screenSetUp(db));
  api.read(screensApi.showcase, ({ db }) => showcase(db));
  api.command(screensApi.registerTill, (context, { id }) => registerTill(context, id));
  api.read(screensApi.tills, ({ db }) => listTills(db, carts));
}
