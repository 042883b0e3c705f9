export const shiftTexts = {
  title: 'Shifts',
  lead: 'Shifts are opened and closed at the till. A Z report never changes.',
  none: 'No shifts yet',
  noneDetail: 'Switch shifts on under Settings, Full Service. Then open one at the till.',
  outside: (count: number): string =>
    `${count === 1 ? '1 payment is' : `${count} payments are`} in no shift yet. A sale joins the next shift of its till or waiter. A manager can also put it in one, under Shift at any till.`,
  columns: {
    shift: 'Shift',
    opened: 'Opened',
    closed: 'Closed',
    counted: 'Counted',
    overShort: 'Over or short',
    report: 'Report',
  },
  open: 'Open',
  late: (count: number, outcome: string): string => `${count} late: ${outcome}`,
  x: 'X report',
  xOf: (holder: string): string => `X report of ${holder}`,
  print: 'Print',
};
