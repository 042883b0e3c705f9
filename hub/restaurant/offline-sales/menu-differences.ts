import { formatMoney, minor, sum, toMajor, type Minor } from '#shared/money/money.ts';
import type { Tax } from '#shared/money/pricing.ts';
import type { DeliveryType } from '#shared/orders/order-machine.ts';
import { trySellLine, type Choice } from '#shared/orders/sell-line.ts';
import type { Menu } from '../menu/read-menu.ts';
import type { OrderLine } from '../orders/write-order.ts';

const inWords = (taxes: readonly Tax[]): string =>
  taxes
    .map(({ rate, type }) => `${rate}% ${type === 'inclusive' ? 'included' : 'added'}`)
    .sort()
    .join(' and ') || 'no tax';

function choiceIn({ variant, addons, quantity, unitPrice }: OrderLine, currency: string): Choice {
  const base = minor(unitPrice - sum(addons.map(({ price }) => price)));
  return {
    quantity,
    variantId: variant?.id,
    addonsIds: addons.map(({ id }) => id),
    enteredPrice: toMajor(base, currency),
  };
}

/** How these lines differ from what the menu would charge for them now. A new title is no difference. */
export function differencesFromMenu(
  lines: readonly OrderLine[],
  menu: Menu,
  currency: string,
  deliveryType: DeliveryType,
): string[] {
  const money = (amount: Minor): string => formatMoney(toMajor(amount, currency), currency);
  return lines.flatMap((line) => {
    const name = line.variant ? `${line.title} (${line.variant.title})` : line.title;
    const today = trySellLine(
      menu.items.get(line.menuItemId),
      choiceIn(line, currency),
      currency,
      deliveryType,
    );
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
