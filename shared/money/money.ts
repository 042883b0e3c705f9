import { Refusal } from '#shared/refusal.ts';
import { decimalsOf, symbolOf } from './currencies.ts';

/** A whole number of the currency's smallest unit: cents, yen, fils. All arithmetic is done in these. */
export type Minor = number & { readonly unit: 'minor' };

/**
 * A figure on the menu, in thousandths of the major unit whatever the currency. A change of currency therefore
 * rewrites no price, and 12.50 does not become ¥1,250.
 */
export type MenuPrice = number & { readonly unit: 'menu price' };

const MENU_DECIMALS = 3;

export const ZERO = 0 as Minor;

export function minor(units: number): Minor {
  if (!Number.isSafeInteger(units)) throw new Refusal(400, 'That amount is too large.');
  return units as Minor;
}

export function sum(amounts: readonly Minor[]): Minor {
  return minor(amounts.reduce<number>((total, amount) => total + amount, 0));
}

/** Moves the decimal point in the number's text, because `1.15 * 100` is not 115. */
export function scaled(value: number, decimals: number): number {
  return Number(value.toFixed(decimals).replace('.', ''));
}

export function fitsDecimals(value: number, decimals: number): boolean {
  return Number(value.toFixed(decimals)) === value;
}

/** To the nearest minor unit, so that a caller's 30.150000000000002 is 30.15. */
export function toMinor(major: number, currency: string): Minor {
  return minor(scaled(major, decimalsOf(currency)));
}

export function toMajor(amount: Minor, currency: string): number {
  return amount / 10 ** decimalsOf(currency);
}

/** Refuses a figure that the currency cannot hold, rather than round what the owner typed. */
export function toMenuPrice(major: number, currency: string): MenuPrice {
  const decimals = decimalsOf(currency);
  if (!fitsDecimals(major, decimals)) {
    throw new Refusal(400, `The price ${major} has too many decimals: ${currency} has ${decimals}.`);
  }
  return scaled(major, MENU_DECIMALS) as MenuPrice;
}

/** What a menu figure costs in this currency, in major units. */
export function fromMenuPrice(price: MenuPrice, currency: string): number {
  return toMajor(minor(Math.round(price / 10 ** (MENU_DECIMALS - decimalsOf(currency)))), currency);
}

/** `1,234.50`, with the currency's own decimals. Written out so that every screen and printer agrees. */
export function formatFigure(major: number, currency: string): string {
  const [whole = '', fraction] = Math.abs(major).toFixed(decimalsOf(currency)).split('.');
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, ',');
  return `${major < 0 ? '-' : ''}${grouped}${fraction ? `.${fraction}` : ''}`;
}

/** `$1,234.50`, `¥1,080`, `KWD 1.250`. */
export function formatMoney(major: number, currency: string): string {
  const symbol = symbolOf(currency);
  const space = /[a-z]$/i.test(symbol) ? '\u00a0' : '';
  return `${major < 0 ? '-' : ''}${symbol}${space}${formatFigure(Math.abs(major), currency)}`;
}
