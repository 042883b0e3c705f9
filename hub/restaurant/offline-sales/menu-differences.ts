import type { MenuItem } from '#shared/api/menu-item.ts';
import { formatMoney, toMajor, type Minor } from '#shared/money/money.ts';
import type { Tax } from '#shared/money/pricing.ts';
import { sellLine, type SoldLine } from '#shared/orders/sell-line.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Menu } from '../menu/read-menu.ts';
import type { OrderLine } from '../orders/write-order.ts';

const inWords = (taxes: readonly Tax[]): string =>
  taxes
    .map(({ rate, type }) => `${rate}% ${type === 'inclusive' ? 'included' : 'added'}`)
    .sort()
    .join(' and ') || 'no tax';

/** Null where the item, its variant or an add-on has gone. */
function soldToday(item: MenuItem | undefined, line: OrderLine, currency: string): SoldLine | null {
  const choice = { ...line, variantId: line.variant?.id, addonsIds: line.addons.map(({ id }) => id) };
  try {
    return item ? sellLine(item, choice, currency) : null;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** How these lines differ from what the menu would charge for them now. A new title is no difference. */
export function differencesFromMenu(lines: readonly OrderLine[], menu: Menu, currency: string): string[] {
  const money = (amount: Minor): string => formatMoney(toMajor(amount, currency), currency);
  return lines.flatMap((line) => {
    const name = line.variant ? `${line.title} (${line.variant.title})` : line.title;
    const today = soldToday(menu.items.get(line.menuItemId), line, currency);
    if (!today)
      return [`${name} was sold at ${money(line.unitPrice)}; it is no longer on the menu like that.`];
    const differences: string[] = [];
    if (today.unitPrice !== line.unitPrice)
      differences.push(
        `${name} was sold at ${money(line.unitPrice)}; the menu says ${money(today.unitPrice)}.`,
      );
    if (inWords(today.taxes) !== inWords(line.taxes))
      differences.push(
        `${name} was sold with ${inWords(line.taxes)}; the menu says ${inWords(today.taxes)}.`,
      );
    return differences;
  });
}
