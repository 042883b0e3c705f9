export const commonTexts = {
  product: 'Servery',
  pageTitle: (title: string): string => `${title} · Servery`,
  pleaseWait: 'Please wait...',
  retry: 'Try again',
  loadFailed: "This page couldn't be loaded",
  tagline: 'From the till to the kitchen, without missing an order.',
  taglineDetail: 'Servery runs in your restaurant, so service goes on when the internet does not.',
  notFound: "There's no page here",
  notFoundDetail: 'Check the address, or go back to the start.',
  toStart: 'Go to the start',
} as const;
