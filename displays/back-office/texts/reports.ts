export const reportTexts = {
  title: 'Reports',
  lead: 'Every amount is invoices less credit notes, each counted on the business day it was issued.',
  loadFailed: 'Error Loading Reports Data, Please try later!',
  currency: 'Currency',
  otherCurrencies: 'This period has sales in more than one currency. Amounts never mix them.',
  noSales: 'No sales in this period',
  noSalesDetail: 'An order counts as a sale once it is paid. Change the filter to see other days.',
  nothing: 'Nothing in this period',
  tiles: {
    revenueTotal: { label: 'Revenue Total', hint: 'Invoices less credit notes, with tax' },
    netRevenue: { label: 'Net Revenue', hint: 'Revenue total without its tax' },
    taxTotal: { label: 'Tax Total', hint: 'Tax charged, less tax credited' },
    averageOrderValue: { label: 'Average Order Value', hint: 'Revenue total divided by orders' },
    ordersCount: { label: 'Orders', hint: 'Placed and not cancelled, paid or not' },
    newCustomers: { label: 'New Customers', hint: 'Added in this period' },
    repeatedCustomers: { label: 'Repeated Customers', hint: 'Ordered in this period, and on an earlier day' },
    totalCustomers: { label: 'Total Customers', hint: 'On file now, whatever the period' },
  },
  /** Shown only where there were any. */
  extras: {
    discountTotal: { label: 'Discounts', hint: 'With comps. Already out of revenue' },
    serviceTotal: { label: 'Service Charge', hint: 'As invoiced. Part of revenue' },
    tipsTotal: { label: 'Tips', hint: 'Not part of revenue' },
    roundingTotal: { label: 'Cash Rounding', hint: 'Not part of revenue' },
  },
  prepTimes: {
    title: 'Preparation times',
    hint: 'From when a dish was sent or fired until the kitchen marked it complete. Over two hours counts as forgotten, and is left out.',
    view: 'Preparation times by',
    by: { station: 'Station', item: 'Item', hour: 'Hour' },
    noStation: 'No station',
    duration: (seconds: number): string =>
      `${Math.floor(seconds / 60)} min ${String(seconds % 60).padStart(2, '0')} s`,
  },
  credited: (amount: string): string =>
    `Credit notes took back ${amount}. It is already out of these figures.`,
  writtenOff: (amount: string): string => `Bills of ${amount} were written off unpaid. They are not revenue.`,
  chart: {
    view: (title: string): string => `View of ${title}`,
    chart: 'Chart',
    table: 'Table',
    highest: 'Highest',
    reading: (label: string, total: string, invoices: number): string =>
      `${label}: ${total}, ${invoices.toLocaleString()} ${invoices === 1 ? 'invoice' : 'invoices'}`,
  },
  overTime: {
    title: (grain: string): string => `Sales by ${grain}`,
    hint: (grain: string): string =>
      `Revenue total of each ${grain}. It is below zero when credit notes took back more than was sold.`,
    grains: { day: 'Day', week: 'Week', month: 'Month', year: 'Year' },
  },
  byHour: {
    title: 'Sales by hour',
    hint: "Revenue total by the hour of payment on the store's clock, added up over the period.",
    heading: 'Hour',
  },
  topSellers:
    'The ten most ordered, paid or not, without what was cancelled. Prices are those on the menu now.',
  byItem: {
    title: 'Sales by item',
    hint: 'What was invoiced for each item, with its variants and add-ons, less what was credited.',
    heading: 'Item',
    unnamed: 'Unnamed item',
  },
  byCategory: {
    title: 'Sales by category',
    hint: 'The sales of items, added up by their category.',
    heading: 'Category',
    unnamed: 'No category',
  },
  byStaff: {
    title: 'Sales by staff member',
    hint: 'By who took the payment or gave it back, not who took the order.',
    heading: 'Staff member',
    unnamed: 'Not recorded',
  },
  byPaymentType: {
    title: 'Sales by payment type',
    hint: 'Money taken in each way, less money given back.',
    heading: 'Payment type',
    unnamed: 'No payment type',
  },
  byTax: {
    title: 'Taxes',
    hint: 'Each tax at the rate it was charged, and the net sales it was charged on, less credit notes.',
    heading: 'Tax',
    named: (title: string, rate: number, type: string): string => `${title} (${rate}%, ${type})`,
  },
  columns: {
    invoices: 'Invoices',
    quantity: 'Quantity',
    payments: 'Payments',
    timed: 'Lines timed',
    averageSeconds: 'Average',
    subtotal: 'Net',
    taxTotal: 'Tax',
    total: 'Total',
    base: 'Charged on',
    amount: 'Amount',
  },
  search: (heading: string): string => `Search by ${heading.toLowerCase()}`,
  showing: (first: number, last: number, all: number): string =>
    `${first}–${last} of ${all.toLocaleString()}`,
} as const;
