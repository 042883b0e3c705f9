import type { Order } from '#shared/api/order.ts';
import { deliveryTypeOf, type Cart } from '../cart/cart.ts';
import type { Shop } from '../live.ts';

const COURSES_OFFERED = 4;

/** The size of a party, by its latest round that says. */
export function guestsOf(rounds: readonly { guests?: number | null }[]): number | undefined {
  return rounds.findLast(({ guests }) => guests)?.guests ?? undefined;
}

function highestSeat(lines: readonly { seat?: number }[]): number {
  return Math.max(0, ...lines.map(({ seat }) => seat ?? 0));
}

/** How many courses and seats this cart can be rung to. 0 where the choice is not offered. */
export function choicesFor(cart: Cart, shop: Shop): { courses: number; seats: number } {
  const { courses, seats } = shop.houseRules;
  const dinesIn = deliveryTypeOf(cart, shop.storeSettings) === 'dinein';
  const table = shop.storeTables.find(({ id }) => id === cart.tableId);
  return {
    courses: courses && dinesIn ? COURSES_OFFERED : 0,
    seats:
      seats && table ? Math.max(cart.guests ?? table.seatingCapacity, highestSeat([cart, ...cart.lines])) : 0,
  };
}

/** For a party that nobody counted, there is always one more than is in use. */
export function seatsAt(rounds: readonly Order[]): number {
  const inUse = highestSeat(rounds.flatMap(({ items }) => items));
  return Math.max(guestsOf(rounds) ?? inUse + 1, inUse);
}
