export const texts = {
  heading: 'Order status',
  preparing: 'Preparing',
  ready: 'Ready',
  nonePreparing: 'Your number appears here once you have ordered.',
  noneReady: 'We call your number here when your order is ready.',
  nowReady: 'Now ready',
  pleaseCollect: 'Please collect your order',
  wait: 'Wait',
  minutes: (from: number, to: number): string => `${from === to ? `about ${to}` : `${from}–${to}`} min`,
  page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
} as const;
