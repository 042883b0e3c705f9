import { formatFigure } from '#shared/money/money.ts';

export const menuTexts = {
  contains: 'Contains',
  openPrice: 'Open price',
  enterPrice: 'Enter Price',
  priceIn: (currency: string): string => `Price (${currency})`,
  badPrice: (currency: string): string => `Enter a price, such as ${formatFigure(12, currency)}.`,
  needsPrice: 'Tap to enter its price.',
  needsChoice: 'Its choices have changed. Tap to choose again.',
  soldOut: 'Sold out',
  left: (count: number): string => `${count} left`,
  onlyLeft: (count: number): string => `Only ${count} left`,
  isSoldOut: (title: string): string => `${title} is sold out.`,
} as const;
