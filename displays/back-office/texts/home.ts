export const homeTexts = {
  greeting: (name: string): string => `Welcome, ${name}`,
  lead: (day: string): string => `Today so far, ${day}`,
  loadFailed: 'Error Loading Dashboard Data, Please try later!',
  toReports: 'View More Data in Reports',
  orders: { label: 'Orders', hint: 'Placed today and not cancelled' },
  newCustomers: { label: 'New Registered Customers', hint: 'Added today' },
  repeatCustomers: { label: 'Repeat Customers', hint: 'Ordered today, and on an earlier day' },
  reservations: {
    title: 'Reservations',
    all: 'View reservations',
    none: 'No Reservation found for Today!',
    deletedCustomer: 'Deleted customer',
    people: (count: number): string => `${count} ${count === 1 ? 'person' : 'people'}`,
    statuses: { occupied: 'Occupied', completed: 'Completed', cancelled: 'Cancelled', no_show: 'No-show' },
  },
  topSellers: {
    title: 'Top Selling Items',
    none: 'No Top Selling items found for Today!',
    item: 'Item',
    price: 'Price',
    orders: 'Orders',
  },
  sample: {
    title: 'Your menu is empty',
    detail:
      'Try Servery with sample dishes and drinks, priced in your currency, with sample taxes and tables.',
    add: 'Add the sample restaurant',
  },
} as const;
