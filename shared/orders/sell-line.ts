import type { MenuItem, MenuOption } from '#shared/api/menu-item.ts';
import { sum, toMinor, type Minor } from '#shared/money/money.ts';
import type { Charge, Tax } from '#shared/money/pricing.ts';
import { Refusal } from '#shared/refusal.ts';

/** What the guest asked for. */
export interface Choice {
  quantity: number;
  variantId?: string | null;
  addonsIds?: readonly string[] | null;
}

export interface SoldOption {
  id: string;
  title: string;
  price: Minor;
}

/** The menu's titles, prices and taxes, copied so that later edits leave the sale as it was. */
export interface SoldLine extends Charge {
  title: string;
  variant: SoldOption | null;
  addons: SoldOption[];
  taxes: Tax[];
}

/** Prices one cart line. The till and the server both call this, so they cannot disagree. */
export function sellLine(item: MenuItem, choice: Choice, currency: string): SoldLine {
  const pick = (options: readonly MenuOption[], kind: string, id: string): SoldOption => {
    const option = options.find((each) => each.id === id);
    if (!option) throw new Refusal(400, `${item.title} has no such ${kind}. The menu may have changed.`);
    return { id, title: option.title, price: toMinor(option.price, currency) };
  };
  const addonIds = choice.addonsIds ?? [];
  if (new Set(addonIds).size < addonIds.length)
    throw new Refusal(400, `${item.title} lists one add-on twice.`);

  const variant = choice.variantId ? pick(item.variants, 'variant', choice.variantId) : null;
  const addons = addonIds.map((id) => pick(item.addons, 'add-on', id));
  const unitPrice = sum([
    variant?.price ?? toMinor(item.price, currency),
    ...addons.map((addon) => addon.price),
  ]);
  return { title: item.title, variant, addons, unitPrice, quantity: choice.quantity, taxes: item.taxes };
}
