import type { Paper } from '#restaurant/paper.ts';

const printNothing = (): Promise<void> => Promise.resolve();

/** The cloud reaches no printer, so its tills print from the browser. */
export const noPaper: Paper = {
  networkPrinters: () => Promise.resolve({ kitchen: false, receipt: false }),
  printShift: () => Promise.resolve(false),
  openDrawer: () => Promise.resolve(false),
  orderPlaced: printNothing,
  orderReplayed: printNothing,
  itemsCancelled: printNothing,
  tellKitchen: printNothing,
  creditIssued: printNothing,
  billPaid: printNothing,
};
