const things = (count: number): string => (count === 1 ? '1 thing needs' : `${count} things need`);
const jobs = (count: number): string => (count === 1 ? '1 job is waiting' : `${count} jobs are waiting`);

export const healthTexts = {
  title: 'Health',
  lead: 'How the hub, its screens and its printers are doing. This page keeps itself up to date.',
  sign: (count: number): string => (count === 0 ? 'Health' : count === 1 ? '1 problem' : `${count} problems`),
  verdict: {
    well: 'Everything is working',
    wellDetail: 'There is nothing for you to do.',
    warning: (count: number): string => `${things(count)} attention`,
    urgent: (count: number): string => `${things(count)} attention now`,
    unknown: 'The hub is not answering',
    unknownDetail:
      'Check that its computer is on and on the network. What is below is how things last stood.',
  },
  problems: {
    disk: 'Disk',
    clock: 'Clock',
    database: 'Database',
    backups: 'Backups',
    certificate: 'HTTPS certificate',
    cloud: 'Cloud',
    printerOffline: (problem: string | null, queued: number): string =>
      (problem ?? 'The printer is offline. Check its paper, cover, power and cable.') +
      (queued > 0 ? ` ${jobs(queued)}, and will print once it is back.` : ''),
    unprintable: (count: number): string =>
      `${jobs(count)} that could not be laid out for this printer. Later jobs print as usual.`,
    kitchen: 'Kitchen screen',
    kitchenGone:
      'A till is on, but the kitchen screen has gone. Check its power and its network, then open the kitchen on it again.',
    toPrinters: 'Open Printers',
    toBackups: 'Open Backups',
    toScreens: 'Open Screens',
    toCloud: 'Open Cloud',
  },
  screens: {
    title: 'Screens',
    add: 'Set up a screen',
    none: 'No screen is connected.',
    kinds: {
      till: 'Till',
      kitchen: 'Kitchen',
      board: 'Order board',
      customer: 'Customer display',
      orders: 'Orders',
      office: 'Back office',
    },
    connected: 'Connected',
    gone: 'Gone',
    since: (time: string): string => `since ${time}`,
    lastSeen: (time: string): string => `last seen ${time}`,
  },
  printers: {
    title: 'Printers',
    manage: 'Manage printers',
    none: 'No network printer is set up.',
    nothingWaiting: 'Nothing waiting',
  },
  computer: {
    title: "The hub's computer",
    fine: 'Fine',
    levels: { warning: 'Needs a look', urgent: 'Act now' },
    room: (free: string, total: string): string => `${free} free of ${total}`,
    roomUnknown: 'This disk does not say how much room it has.',
    datedBy: (time: string): string => `Sales are dated ${time}`,
    computerSays: (time: string): string => `Its own clock says ${time}`,
  },
  data: {
    title: 'Your data',
    manage: 'Manage backups',
    sound: 'No damage found. It is checked after each start, and every day.',
    damaged: 'The check found damage.',
    lastBackup: 'Last backup',
    noBackup: 'None has been made yet.',
    notKept: 'This hub keeps no backups.',
    upToDate: 'nothing has changed since',
    oneDisk: 'Backups are on this disk only.',
    secondCopy: (time: string): string => `Second copy: ${time}`,
  },
  setClock: {
    open: 'Confirm the time',
    title: 'What time is it?',
    lead: 'New sales are dated by the clock you choose. Past sales keep their dates.',
    device: 'The device you are using',
    computer: "The hub's computer",
    submit: 'Use this time',
  },
} as const;
