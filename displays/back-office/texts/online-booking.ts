import type { Weekday } from '#shared/time/opening-hours.ts';

const days: Record<Weekday, string> = {
  monday: 'Monday',
  tuesday: 'Tuesday',
  wednesday: 'Wednesday',
  thursday: 'Thursday',
  friday: 'Friday',
  saturday: 'Saturday',
  sunday: 'Sunday',
};

export const onlineBookingTexts = {
  title: 'Online Booking',
  lead: 'Guests choose a time that has a free table, and appear under Reservations.',
  enable: 'Take bookings online',
  enableHint: 'Guests who have booked can look up and cancel even while this is off.',
  link: 'Your booking page',
  missing: {
    tables: 'There are no tables with seats yet, so guests cannot book.',
    addTables: 'Add tables',
    hours: 'No day is open long enough for a stay, so guests see no times.',
    cloud: "This hub is not linked to the cloud, so the page opens only on the restaurant's own Wi-Fi.",
    linkHub: 'Link this hub',
    listening: 'This hub has been replaced, so it takes no bookings.',
  },
  hours: {
    title: 'Opening hours',
    hint: 'The last time offered leaves a whole stay before closing. A period may run past midnight.',
    days,
    openOn: (day: string): string => `Open on ${day}`,
    closed: 'Closed',
    opens: (day: string, period: number): string => `${day}, period ${period}, opens`,
    closes: (day: string, period: number): string => `${day}, period ${period}, closes`,
    remove: (day: string, period: number): string => `Remove period ${period} of ${day}`,
    add: (day: string): string => `Add a period to ${day}`,
    nextDay: 'Closes the next day',
    tooShort: 'Shorter than a stay',
    copy: 'Copy Monday to all',
  },
  closed: {
    title: 'Closed dates',
    hint: 'Holidays and private events. Bookings already made for them stay.',
    date: 'Date to close',
    add: 'Add',
    none: 'No closed dates.',
    remove: (date: string): string => `Open again on ${date}`,
  },
  rules: {
    title: 'Rules',
    stay: 'Length of a stay (minutes)',
    step: 'Step between times (minutes)',
    party: 'Largest party',
    partyHint: (seats: number): string => `One area seats up to ${seats}.`,
    notice: 'Least notice (minutes)',
    ahead: 'How far ahead (days)',
    aheadHint: '0 is today only.',
  },
} as const;
