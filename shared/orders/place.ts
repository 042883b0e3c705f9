/** Where a party's rounds gather: at a table, on a tab, or with neither, nowhere. */
export interface Place {
  tableId?: string | null;
  tabId?: string | null;
}

export function placeKey({ tableId, tabId }: Place): string | null {
  return tableId ? `table ${tableId}` : tabId ? `tab ${tabId}` : null;
}

export function isAt(order: Place, place: Place): boolean {
  return placeKey(place) !== null && placeKey(order) === placeKey(place);
}

/** Given a party's open orders: one of them, if they have all left this place for one other. */
export function movedOn<Order extends Place>(place: Place, orders: readonly Order[]): Order | undefined {
  const [first] = orders;
  return first && !isAt(first, place) && orders.every((order) => isAt(order, first)) ? first : undefined;
}
