import { servedBy } from '#kit/api/served-by.ts';

export const printTexts = {
  title: 'Print Settings',
  printing: 'Printing',
  receipt: 'On the receipt',
  pageFormat: 'Page Format',
  pageFormatHint: {
    hub: 'For printing from the browser. A network printer has its own width.',
    cloud: 'For printing from the browser. A network printer, which needs a hub, has its own width.',
  }[servedBy],
  paper: (width: number): string => `${width} mm`,
  header: 'Header',
  footer: 'Footer',
  always: {
    label: 'Enable Print',
    hint: {
      hub: 'Prints a receipt with every sale. Cash opens the drawer either way.',
      cloud: 'Prints a receipt with every sale.',
    }[servedBy],
  },
  onRequest: {
    label: 'Receipts on Request',
    hint: 'The till offers to print one after each sale. Turn it off to never print them.',
  },
  switches: {
    printToken: {
      label: 'Print Token',
      hint: 'Adds a slip with the token when a sale prints. Token numbers reset automatically every day.',
    },
    showStoreDetails: { label: 'Show Store Details', hint: 'Your logo, name, address, phone and email.' },
    showCustomerDetails: { label: 'Show Customer Details', hint: 'Their name, phone and delivery address.' },
    showNotes: { label: 'Show Notes', hint: 'What the guest asked for, under each item.' },
  },
  preview: 'Preview',
  previewHint: 'A sample order, as it will print.',
  sample: {
    invoiceNo: 'SAMPLE',
    dish: 'Sample dish',
    note: 'No onions',
    drink: 'Sample drink',
    tax: 'Sample tax',
    customer: 'Sample Guest',
    phone: '0000000000',
    payment: 'Cash',
  },
} as const;

const jobCount = (jobs: number): string => (jobs === 1 ? '1 job' : `${jobs} jobs`);

export const printerTexts = {
  title: 'Printers',
  lead: 'Thermal (ESC/POS) printers on your network. While one is off, its jobs wait. After swapping one for another model, print a test page.',
  empty: 'No printers yet',
  emptyDetail: 'Without one, receipts print through the browser and the kitchen works from its screen.',
  add: 'Add Printer',
  update: 'Update Printer',
  delete: 'Delete Printer',
  handedOver: (printer: string): string => `What waits for it will be sent to ${printer}.`,
  neverPrinted: (jobs: number): string => `${jobCount(jobs)} will never be printed.`,
  name: 'Title',
  titleAt: (host: string): string => `Printer at ${host}`,
  role: 'Prints',
  roles: { kitchen: 'Kitchen tickets', receipt: 'Receipts and tokens' },
  roleHints: {
    kitchen: 'It gets every ticket, unless it prints for chosen stations.',
    receipt: 'Each till picks its own from its account menu. Until then it uses the first.',
  },
  host: 'IP Address',
  hostHint: "Or its host name. The printer's self-test page shows it.",
  port: 'Port',
  portHint: 'Nearly always 9100.',
  paperWidth: 'Paper Width',
  columns: 'Characters on a Line',
  columnsHint: 'Change it only if the test page wraps badly.',
  about: (role: string, paper: string): string => `${role} · ${paper}`,
  address: (host: string, port: number): string => `${host}, port ${port}`,
  statuses: { unknown: 'Not tried yet', online: 'Online', offline: 'Offline' },
  waiting: (jobs: number): string => `${jobCount(jobs)} waiting`,
  unprintable: (jobs: number): string =>
    `${jobCount(jobs)} could not be laid out. Later ones print as usual.`,
  fallback: 'Fallback Printer',
  fallbackHint: 'Takes its jobs once it has been out of action for 15 seconds.',
  noFallback: 'None: its jobs wait',
  fallsBackTo: (printer: string): string => `Falls back to ${printer}`,
  standIn: (printer: string): string => `Its jobs go to ${printer} until it is back.`,
  retry: 'Retry',
  elsewhere: 'Send elsewhere',
  discard: 'Discard',
  discardTitle: (printer: string): string => `Discard what waits for ${printer}`,
  test: 'Test print',
  testNamed: (name: string): string => `Test print on ${name}`,
} as const;

export const findPrinterTexts = {
  open: 'Find printers',
  title: 'Find Printers',
  found: 'Printers on the network',
  unnamed: 'Printer',
  add: 'Add',
  addNamed: (name: string): string => `Add ${name}`,
  added: 'Added',
  none: 'No printer has answered',
  noneDetail: 'Check that it is switched on, and plugged into the same network as the hub.',
  missing: 'Not in the list?',
  scanDetail: (ranges: readonly { first: string; last: string }[]): string =>
    `Many receipt printers do not announce themselves. A scan tries ${ranges.map(({ first, last }) => `${first} to ${last}`).join(' and ')}. It prints nothing, and leaves the printers you have added alone.`,
  scan: 'Scan the network',
  scanning: 'Scanning. This takes a few seconds.',
  scanned: (printers: number): string =>
    printers === 0 ? 'The scan found no others.' : `The scan found ${printers} more.`,
  looking: 'Looking...',
  again: 'Look again',
  byHand: 'Type an address',
  loopback: {
    title: 'The hub is not on the network',
    text: 'It was started for this computer only, so it does not look for printers. Start it without --host, or type the address.',
  },
  disconnected: {
    title: 'The hub has no network',
    text: "Check the hub's cable or Wi-Fi, then look again.",
  },
} as const;
