import type { Plan } from '#shared/api/billing.ts';
import { formatMoney } from '#shared/money/money.ts';

/** `$5`, `€12.50`. */
export function priceOf({ amount, currency }: Plan): string {
  return formatMoney(amount, currency).replace(/\.0+$/, '');
}

export function periodOf({ interval, intervalCount }: Plan): string {
  return intervalCount === 1 ? `per ${interval}` : `every ${intervalCount} ${interval}s`;
}
