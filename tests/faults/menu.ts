// The harness's own sample menu and arithmetic, in cents. It shares no code with the pricing it checks.

export const TAXES = {
  Sales: { thousandths: 8875, type: 'exclusive' },
  VAT: { thousandths: 20_000, type: 'inclusive' },
} as const;

export interface Dish {
  title: string;
  cents: number;
  tax?: keyof typeof TAXES;
  noPreparation?: boolean;
  variants?: Record<string, number>;
  addons?: Record<string, number>;
}

export const DISHES: readonly Dish[] = [
  { title: 'Burger', cents: 899, tax: 'Sales', addons: { Cheese: 75, Bacon: 149 } },
  {
    title: 'Pizza',
    cents: 1050,
    tax: 'Sales',
    variants: { Small: 795, Large: 1399 },
    addons: { Olives: 55 },
  },
  { title: 'Soup', cents: 433, tax: 'VAT' },
  { title: 'Coffee', cents: 275, tax: 'VAT', variants: { Double: 349 }, addons: { Cream: 35 } },
  { title: 'Bread', cents: 110 },
  { title: 'Water', cents: 199, tax: 'Sales', noPreparation: true },
];

export interface Line {
  dish: Dish;
  variant: string | null;
  addons: string[];
  quantity: number;
}

export interface Bill {
  tax: number;
  total: number;
}

/** Each edition of the menu after the first puts one dish up, in turn. */
export function dishRaisedIn(edition: number): Dish | undefined {
  return DISHES[(edition - 1) % DISHES.length];
}

export function priceOf(dish: Dish, edition: number): number {
  const rises = Math.ceil((edition - DISHES.indexOf(dish)) / DISHES.length);
  return dish.cents + 7 * rises;
}

export function unitPriceOf({ dish, variant, addons }: Line, edition: number): number {
  const base = dish.variants?.[variant ?? ''] ?? priceOf(dish, edition);
  return addons.reduce((cents, addon) => cents + (dish.addons?.[addon] ?? 0), base);
}

/** Each tax is taken on the whole bill, and rounded once, half up. */
export function billOf(lines: readonly Line[], edition: number): Bill {
  const amountOf = (some: readonly Line[]): number =>
    some.reduce((cents, line) => cents + unitPriceOf(line, edition) * line.quantity, 0);
  const bill = { tax: 0, total: amountOf(lines) };
  for (const [name, { thousandths, type }] of Object.entries(TAXES)) {
    const taxed = amountOf(lines.filter(({ dish }) => dish.tax === name));
    const divisor = 100_000 + (type === 'inclusive' ? thousandths : 0);
    const tax = Math.floor((2 * taxed * thousandths + divisor) / (2 * divisor));
    bill.tax += tax;
    if (type === 'exclusive') bill.total += tax;
  }
  return bill;
}

/** As the API writes money. */
export const dollars = (amount: number): number => amount / 100;
export const cents = (amount: number): number => Math.round(amount * 100);
