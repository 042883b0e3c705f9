import { useEffect } from 'react';
import { toast } from 'react-hot-toast';
import { isAt, movedOn } from '#shared/orders/place.ts';
import { editCart, useCheckout } from '../checkout/checkout.ts';
import { guestsOf } from '../courses/choices.ts';
import { live, type Shop } from '../live.ts';
import { tabTexts } from '../tabs/texts.ts';
import { texts } from '../texts.ts';
import { floorTexts } from './texts.ts';

/** Notes in the cart whose round it is, and takes it along when someone moves that party. */
export function useFollowParty({ houseRules }: Shop): void {
  const orders = live.useOrders();
  const cart = useCheckout((snapshot) => (snapshot.matches('ringing') ? snapshot.context.cart : null));
  useEffect(() => {
    if (!houseRules.moves || !orders || !cart) return;
    const follows = cart.follows ?? [];
    const moved = movedOn(
      cart,
      orders.filter(({ id }) => follows.includes(id)),
    );
    if (moved) {
      const { tableId, tableTitle, tabId, guests } = moved;
      const callName = tabId ? (moved.callName ?? '') : '';
      editCart((now) => ({ ...now, tableId, tabId, callName, guests }));
      toast(floorTexts.followed(tableTitle ? texts.tables.named(tableTitle) : tabTexts.named(callName)));
      return;
    }
    const party = orders.filter((order) => isAt(order, cart));
    const ids = party.map(({ id }) => id);
    // Others may have joined it, and a round with the old count would undo that.
    if (ids.join() !== follows.join())
      editCart((now) => ({ ...now, follows: ids, guests: guestsOf(party) ?? now.guests }));
  }, [houseRules.moves, orders, cart]);
}
