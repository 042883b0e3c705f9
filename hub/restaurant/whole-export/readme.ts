import type { LoggedTable, StoreRow } from '#core/db/tables.ts';
import { decimalsOf } from '#shared/money/currencies.ts';
import { EXPORTED_TABLES } from './tables.ts';

const TABLES: Record<LoggedTable, string> = {
  orders: 'Every order. billId is its invoice, once it is paid',
  orderItems: 'What was ordered, with the titles, prices and taxes of that moment',
  shares: 'The parts of split and part-paid bills',
  billLines: 'The lines of each invoice (billId)',
  payments: 'Money taken for a bill (billId); below 0, money given back',
  invoices: 'Paid bills, numbered within their series',
  creditNotes: 'Refunds, each of one invoice (billId)',
  portionsSold: 'Portions sold against a countdown in supplies',
  writeOffs: 'Bills that were left unpaid',
  offlineSales: 'Orders that a till handed in late, by order id',
  clockSettings: "Each time that someone set the hub's clock",
  shifts: 'Drawer and waiter shifts, with their Z reports',
  cashMoves: 'Cash put in during a shift; below 0, cash taken out',
  shiftEntries: 'The shift of each payment, invoice, credit note and write-off',
  users: 'Staff and paired screens, with their rights',
  store: "The restaurant's details, currency and time zone",
  printSettings: 'What receipts show',
  paymentTypes: 'Ways to pay',
  taxes: 'Tax rates',
  diningTables: 'Tables, and their spots on the floor plan',
  categories: "The menu's categories",
  menuItems: 'Dishes',
  menuOptions: 'Variants and add-ons',
  addonGroups: 'How many add-ons of a group a guest may choose',
  supplies: 'Sold-out marks and countdowns, by dish id',
  photos: 'The file of each photo. An "image" elsewhere ends in its id',
  houseRules: 'House rules that were set, each value as JSON text',
  audit: 'Who did what, and who approved it',
  stations: "The kitchen's stations",
  stationRoutes: 'The station of a category or dish, by its id',
  website: "The website's texts and opening hours",
  legalPages: "The website's legal pages",
  diningAreas: 'The areas that the website shows',
  testimonials: 'The quotes that the website shows',
  customers: 'Customers. Those who were deleted are blank',
  reservations: 'Reservations',
  bookingSettings: 'The rules of online booking',
  enquiries: 'Enquiries sent from the website',
  webhooks: 'The events that have had a webhook, without its address',
  webhookSecrets: 'One row if a signing secret was made, without the secret',
  stocks: 'The alcohol inventory. A level is the sum of its movements',
  stockMovements: 'What entered a stock; below 0, what left it',
  pours: 'What one serving takes from a stock, by dish or variant id',
  conflicts: 'What syncing between hub and cloud had to settle',
};

const listed = (name: string, text: string): string => `  ${name.padEnd(24)}${text}`;

export function readmeOf(
  { storeName, currency, timeZone, dayStartsAt }: StoreRow,
  begunAt: number,
  sheets: readonly { name: string; holds: string }[],
): string {
  return `${storeName}
Everything that Servery holds of this restaurant. Begun at ${new Date(begunAt).toISOString()}.
It has guests' and staff's personal details in it, so keep it safe.

FOR A SPREADSHEET
CSV in UTF-8. Money is in major units: 4.50 is four and a half. An apostrophe is put
before text that a spreadsheet would take for a formula or a number.

${sheets.map(({ name, holds }) => listed(`${name}.csv`, holds)).join('\n')}

PHOTOS
photos/ has every photo, named by the SHA-256 of its bytes.

FOR A PROGRAM
tables/ has every table whole, as JSON Lines in UTF-8: one object a line, in order of id.

${EXPORTED_TABLES.map((table) => listed(`${table}.jsonl`, TABLES[table])).join('\n')}

UNITS IN tables/
- What was sold, paid or counted is in whole minor units of the row's currency, or of its
  order's or shift's. The currency is now ${currency}, where ${10 ** decimalsOf(currency)} is one ${currency}.
- price and netPrice in menuItems and menuOptions are in thousandths: 4500 is 4.50.
- The house rule cashRounding is in major units.
- A rate is a percentage. Fields ending in Thousandths are thousandths of one: 8875 is 8.875%.
- Instants, such as the fields ending in At, are milliseconds since 1970-01-01 UTC.
- businessDay is a date in the restaurant's time zone, now ${timeZone}, where a day starts at ${dayStartsAt}.
- Stock is in millilitres.
- A field ending in Id names a row of another table, and one ending in By a row of users.
- A row with archivedAt was deleted, and is kept because others refer to it.

SALES MADE DURING THE DOWNLOAD
The restaurant goes on selling while the files are read, one after another. A sale made or
changed meanwhile may be in some files and not in others, as a payment without its order.
Whatever was there at the start, and did not change, is complete. For files that agree to
the last sale, download after closing. An export from the cloud lacks what a hub in the
restaurant has not yet synced.

LEFT OUT
Passwords, PINs, sessions, keys, and the addresses and secret of webhooks. Also what belongs to
one computer or account: printers, tills, print jobs, hub links and the subscription.
This is not a backup that Servery can restore. menu.csv and customers.csv can be imported.
`.replaceAll('\n', '\r\n');
}
