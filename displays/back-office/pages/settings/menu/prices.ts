import * as z from 'zod';
import { decimalsOf } from '#shared/money/currencies.ts';
import { toMenuPrice } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';

const PRICE_FIELDS = ['price', 'netPrice'] as const;

type Prices<Price> = Partial<Record<(typeof PRICE_FIELDS)[number], Price>>;

/** A price as it stands in a field: `12.50`, `1080`, `1.250`. */
export function priceText(price: number | null, currency: string): string {
  return price?.toFixed(decimalsOf(currency)) ?? '';
}

// Many phones' keypads have only a comma. Before three digits it may group thousands, and is not guessed at.
function plainFigure(typed: string): string {
  return typed
    .trim()
    .replace(/^(\d*),(\d{1,2})$/, '$1.$2')
    .replace(/^\.(?=\d)/, '0.');
}

/** A form's values, with its prices written as the API reads them. */
export function withPlainPrices<Values extends Prices<string>>(values: Values): Values {
  const plain: Prices<string> = {};
  for (const name of PRICE_FIELDS) if (values[name]) plain[name] = plainFigure(values[name]);
  return { ...values, ...plain };
}

/** The rules of a form with prices, and the currency's limit on their decimals. */
export function pricedIn(currency: string, form: z.ZodType<Prices<number | null>>): z.ZodType {
  return z
    .preprocess((values: Prices<string>) => withPlainPrices(values), form)
    .superRefine((prices, context) => {
      for (const name of PRICE_FIELDS) {
        try {
          toMenuPrice(prices[name] ?? 0, currency);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          context.addIssue({ code: 'custom', path: [name], message: error.message });
        }
      }
    });
}
