const plural = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

export const reservationTexts = {
  title: 'Reservations',
  search: 'Search name, phone or code',
  empty: 'No Results found! Change the Filter!',
  views: { label: 'View', list: 'List', timeline: 'Timeline' },
  found: (text: string): string => `Results for “${text}”, from all dates`,
  statuses: {
    booked: 'Booked',
    occupied: 'Occupied',
    completed: 'Completed',
    cancelled: 'Cancelled',
    no_show: 'No-show',
  },
  steps: { occupied: 'Seat', no_show: 'No-show', cancelled: 'Cancel', completed: 'Complete' },
  stepFor: (step: string, name: string): string => `${step} ${name}`,
  late: 'Late',
  online: 'Online',
  bookedAs: (name: string): string => `Booked as ${name}`,
  erasedCustomer: 'Deleted customer',
  people: (count: number): string => plural(count, 'person', 'people'),
  seats: (count: number): string => plural(count, 'seat', 'seats'),
  code: (code: string): string => `Code ${code}`,
  stay: (minutes: number): string =>
    [minutes >= 60 && `${Math.floor(minutes / 60)} h`, minutes % 60 > 0 && `${minutes % 60} min`]
      .filter(Boolean)
      .join(' '),
  form: {
    add: 'Add Reservation',
    update: 'Update Reservation',
    phone: 'Phone',
    name: 'Full Name',
    known: 'A customer you already know.',
    date: 'Date & Time',
    zone: (timeZone: string): string => `Restaurant time (${timeZone.replaceAll('_', ' ')})`,
    duration: 'Duration',
    people: 'Number of People',
    status: 'Status',
    tables: 'Tables',
    notes: 'Notes',
  },
  picker: {
    title: 'Select Table',
    area: 'Area',
    allAreas: 'All areas',
    taken: 'Unavailable',
    done: 'Done',
    none: 'No tables yet',
    noneDetail: 'Tables are added in Settings.',
    unchecked: "Couldn't check which tables are free. Saving checks again.",
    chosen: (seats: string, people: string | null): string =>
      `${seats} selected${people ? ` for ${people}` : ''}`,
  },
  remove: {
    title: 'Delete Reservation',
    detail: (name: string): string => `To keep a record of the booking for ${name}, cancel it instead.`,
  },
  timeline: {
    label: 'Reservations by table',
    day: 'Day',
    previous: 'Previous day',
    next: 'Next day',
    today: 'Today',
    now: 'Now',
    table: 'Table',
    count: (bookings: number, people: string): string =>
      `${plural(bookings, 'reservation', 'reservations')} · ${people}`,
  },
} as const;
