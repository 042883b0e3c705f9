import { randomUUID } from 'node:crypto';
import { call } from '#kit/api/call.ts';
import { menuItemsApi } from '#shared/api/menu.ts';
import type { Json } from '#tests/support/client.ts';
import type { Owner } from '#tests/support/owner.ts';
import type { Ledger } from '../ledger.ts';
import { DISHES, dishRaisedIn, dollars, priceOf, TAXES } from '../menu.ts';
import { type Device, insist, on } from './device.ts';

/** The hub's ids for what the harness knows by name. */
export interface Shop {
  restaurantId: string;
  userId: string;
  /** Of a dish, variant, add-on, tax or kind of payment. */
  idOf: (name: string) => string;
}

function inDollars(prices: Record<string, number> = {}): Record<string, number> {
  return Object.fromEntries(Object.entries(prices).map(([title, price]) => [title, dollars(price)]));
}

export async function setUpShop(owner: Owner): Promise<Shop> {
  // Within the minute, so that any but the shortest run sees the tokens start again.
  const dayStartsAt = new Date(Date.now() + 60_000).toISOString().slice(11, 16);
  await owner.post('/settings/store-setting', { currency: 'USD', timeZone: 'UTC', dayStartsAt });

  const ids: Record<string, string> = {};
  for (const [title, { thousandths, type }] of Object.entries(TAXES))
    ids[title] = await owner.addTax(title, thousandths / 1000, type);
  for (const { title, cents, tax, noPreparation, variants, addons } of DISHES) {
    const { id, options } = await owner.addItem({
      title,
      price: dollars(cents),
      taxId: tax && ids[tax],
      noPreparation,
      variants: inDollars(variants),
      addons: inDollars(addons),
    });
    Object.assign(ids, options, { [title]: id });
  }
  const { restaurantId, paymentTypes } = await owner.get('/pos/init');
  for (const { kind, id } of paymentTypes as Json[]) ids[kind] = id;
  const { user } = await owner.post('/auth/refresh-token');
  return {
    restaurantId,
    userId: user.user_id,
    idOf(name) {
      const id = ids[name];
      if (!id) throw new Error(`The shop has no ${name}.`);
      return id;
    },
  };
}

/** Brings out the menu's next edition. */
export async function raiseAPrice(device: Device, shop: Shop, { edition }: Ledger): Promise<void> {
  const dish = dishRaisedIn(edition.sent + 1);
  if (!dish) throw new Error('The menu is empty.');
  const { title } = dish;
  const sent = { id: shop.idOf(title), title, price: dollars(priceOf(dish, ++edition.sent)) };
  const idempotencyKey = randomUUID();
  await on(device, () => insist(() => call(menuItemsApi.update, sent, { idempotencyKey })));
  edition.saved = edition.sent;
}
