export const texts = {
  alerts: 'Printer problems',
  unprintable: 'Something could not be printed. Ask the owner to look under Settings, Printers.',
  waiting: (jobs: number): string => (jobs === 0 ? 'Nothing waiting' : `${jobs} waiting`),
  goingTo: (printer: string): string => `Printing at ${printer} for now`,
  retry: 'Retry',
  retryNamed: (printer: string): string => `Retry ${printer}`,
  elsewhere: 'Send elsewhere',
  elsewhereNamed: (printer: string): string => `Send elsewhere what waits for ${printer}`,
  hideNamed: (printer: string): string => `Hide the warning about ${printer}`,
  failed: 'The hub did not answer. Please try again.',
  choice: {
    open: 'Printer and drawer',
    title: "This till's printer and drawer",
    receipts: 'Receipts print at',
    drawer: 'Cash drawer',
    drawerHint: 'It opens with every cash payment, whether or not a receipt prints.',
    pluggedInto: (printer: string): string => `Plugged into ${printer}`,
    noDrawer: 'No drawer',
    noPrinters:
      'There is no receipt printer yet, so receipts print through this browser. The owner can add one under Settings, Printers.',
    save: 'Save',
  },
} as const;
