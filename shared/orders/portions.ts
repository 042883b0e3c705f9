/** How many are left, by menu item. A dish that is not here has no limit; 0 is sold out. */
export type PortionsLeft = ReadonlyMap<string, number>;

interface Wanted {
  menuItemId: string;
  title: string;
  quantity: number;
}

export interface Shortage {
  left: number;
  message: string;
}

/** The dishes of which these lines together want more than is left, by menu item. */
export function shortagesIn(lines: readonly Wanted[], portions: PortionsLeft): Map<string, Shortage> {
  const shortages = new Map<string, Shortage>();
  const totals = new Map<string, number>();
  for (const { menuItemId, title, quantity } of lines) {
    const left = portions.get(menuItemId);
    if (left === undefined) continue;
    const wanted = (totals.get(menuItemId) ?? 0) + quantity;
    totals.set(menuItemId, wanted);
    if (wanted <= left) continue;
    const message =
      left === 0 ? `${title} is sold out.` : `${title}: only ${left} left, and this order has ${wanted}.`;
    shortages.set(menuItemId, { left, message });
  }
  return shortages;
}
