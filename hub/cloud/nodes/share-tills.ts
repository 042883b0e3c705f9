import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { CartRelay, TillAtWork } from '#restaurant/live/cart-relay.ts';
import { cartView, IDLE_CART, type CartView } from '#shared/live/cart-view.ts';
import type { Peers } from './peers.ts';

// Far more than any real cart. One till must not fill the line that every restaurant shares.
const LARGEST_CART = 200_000;

const tillState = z.object({
  socket: z.string(),
  tenantId: z.string(),
  tillId: z.string(),
  /** Null until it shows one. */
  cart: cartView.nullable(),
});
type TillState = z.output<typeof tillState>;

const ifItFits = (cart: CartView): CartView =>
  JSON.stringify(cart).length > LARGEST_CART ? IDLE_CART : cart;

/** Every node knows which tills are on and what they show, so a customer display can be on any of them. */
export function shareTills(carts: CartRelay, peers: Peers): void {
  const here = new Map<TillAtWork, TillState>();
  /** By node, then by socket. */
  const elsewhere = new Map<string, Map<string, TillState>>();

  function update(heard: TillState, node: string): void {
    const tills = elsewhere.get(node) ?? new Map<string, TillState>();
    const till = tills.get(heard.socket) ?? { ...heard, cart: null };
    elsewhere.set(node, tills.set(till.socket, till));
    carts.arrive(till);
    // Said again, an old socket's cart must not replace the one that its till has shown since.
    if (heard.cart && !isDeepStrictEqual(heard.cart, till.cart)) carts.show(till, heard.cart);
    till.cart = heard.cart;
  }

  function remove(socket: string, node: string): void {
    const till = elsewhere.get(node)?.get(socket);
    elsewhere.get(node)?.delete(socket);
    if (till) carts.leave(till);
  }

  function replaceAll(tills: readonly TillState[], node: string): void {
    const staying = new Set(tills.map(({ socket }) => socket));
    for (const socket of elsewhere.get(node)?.keys() ?? []) if (!staying.has(socket)) remove(socket, node);
    for (const till of tills) update(till, node);
  }

  const sayState = peers.talkOf('till', tillState, update);
  const sayLeft = peers.talkOf('till left', z.string(), remove);
  const sayAll = peers.talkOf('all tills', z.array(tillState), replaceAll);
  const ask = peers.talkOf('which tills', z.null(), () => sayAll([...here.values()], 'latest'));

  carts.follow({
    shows(till, cart) {
      const socket = here.get(till)?.socket ?? randomUUID();
      const state = { socket, tenantId: till.tenantId, tillId: till.tillId, cart: cart && ifItFits(cart) };
      here.set(till, state);
      sayState(state, socket);
    },
    left(till) {
      const state = here.get(till);
      here.delete(till);
      if (state) sayLeft(state.socket);
    },
  });
  peers.on('missed', () => ask(null, 'once'));
  peers.on('gone', (node) => {
    replaceAll([], node);
    elsewhere.delete(node);
  });
}
