import type { MenuItem, MenuOption } from '#shared/api/menu-item.ts';
import { sum, toMenuPrice, toMinor, type Minor } from '#shared/money/money.ts';
import type { Charge, Tax } from '#shared/money/pricing.ts';
import { Refusal } from '#shared/refusal.ts';
import { ruleOf, unmetGroup } from './addon-groups.ts';
import type { DeliveryType } from './order-machine.ts';

/** What the guest asked for. */
export interface Choice {
  quantity: number;
  variantId?: string | null;
  addonsIds?: readonly string[] | null;
  /** In major units. Counts only for an open-price item. */
  enteredPrice?: number | null;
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
  allergens: string[];
}

function taxesOn(item: MenuItem, deliveryType: DeliveryType): Tax[] {
  return (
    { dinein: null, takeaway: item.takeawayTaxes, delivery: item.deliveryTaxes }[deliveryType] ?? item.taxes
  );
}

function priceEntered({ title }: MenuItem, { enteredPrice }: Choice, currency: string): Minor {
  if (typeof enteredPrice !== 'number')
    throw new Refusal(400, `${title} has an open price. Enter one for it.`);
  // Refuses more decimals than the currency has.
  toMenuPrice(enteredPrice, currency);
  return toMinor(enteredPrice, currency);
}

/** Prices one cart line. The till and the server both call this, so they cannot disagree. */
export function sellLine(
  item: MenuItem,
  choice: Choice,
  currency: string,
  deliveryType: DeliveryType,
): SoldLine {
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
  const unmet = unmetGroup(item.addonGroups, addonIds);
  if (unmet) throw new Refusal(400, `${item.title}: ${ruleOf(unmet)} from ${unmet.title}.`);

  const base = item.openPrice
    ? priceEntered(item, choice, currency)
    : (variant?.price ?? toMinor(item.price, currency));
  return {
    title: item.title,
    variant: variant && { ...variant, price: base },
    addons,
    unitPrice: sum([base, ...addons.map((addon) => addon.price)]),
    quantity: choice.quantity,
    taxes: taxesOn(item, deliveryType),
    allergens: item.allergens,
  };
}

/** As `sellLine`, but null where the item has left the menu, or the menu no longer allows this choice. */
export function trySellLine(
  item: MenuItem | undefined,
  choice: Choice,
  currency: string,
  deliveryType: DeliveryType,
): SoldLine | null {
  try {
    return item ? sellLine(item, choice, currency, deliveryType) : null;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
