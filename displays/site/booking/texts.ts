const guests = (count: number): string => `${count} ${count === 1 ? 'guest' : 'guests'}`;

export const texts = {
  title: 'Reserve a table',
  lead: 'Choose a time, and it is yours.',
  guests,
  off: 'We are not taking bookings online just now',
  offHelp: 'Please get in touch with us, or simply come by.',

  when: {
    title: 'When are you coming?',
    party: 'Guests',
    date: 'Date',
    days: 'Day',
    today: 'Today',
    closed: (day: string): string => `${day} (not available)`,
    earlier: 'Earlier days',
    later: 'Later days',
    times: 'Time',
    looking: 'Looking for a table...',
    none: (count: number): string => `No table for ${guests(count)} on this day. Please try another.`,
    stay: (minutes: number): string =>
      `Times are the restaurant's own. The table is yours for ${minutes} minutes.`,
    noTime: 'Please choose a time.',
  },

  who: {
    title: 'Who shall we expect?',
    name: 'Name',
    phone: 'Phone',
    digits: (count: number): string => `${count} digits`,
    notes: 'Note (optional)',
    notesHint: 'Allergies, a high chair, a birthday',
    book: 'Book the table',
    booking: 'Booking...',
    noReply: 'We did not hear back. Check your connection and try again: it will not book twice.',
  },

  yours: {
    statuses: {
      booked: 'Your table is booked',
      occupied: 'Enjoy your visit',
      completed: 'Thank you for coming',
      cancelled: 'This booking is cancelled',
      no_show: 'We missed you',
    },
    earlier: 'Your earlier try had gone through, so your changes since then are not in this booking.',
    code: 'Booking code',
    keep: 'Keep this code: we send no message. With it you can look your booking up here, or cancel it.',
    date: 'Date',
    time: 'Time',
    party: 'Party',
    calendar: 'Add to calendar',
    cancel: 'Cancel booking',
    sure: 'Cancel this booking?',
    sureHelp: 'The table will be offered to other guests.',
    stay: 'Keep it',
    yes: 'Yes, cancel it',
    another: 'Make a new booking',
    notFound: 'This booking could not be shown',
  },

  lookUp: {
    title: 'Already booked?',
    code: 'Your code',
    find: 'Look up',
    noCode: 'Please enter the code of your booking.',
  },
  contact: 'A larger party, or a question?',
} as const;
