import type { ReservationRow, StoreRow } from '#core/db/tables.ts';

// RFC 5545: lines in 3.1, text in 3.3.11.
const LINE_OCTETS = 75;

const utc = (instant: number): string => new Date(instant).toISOString().replace(/[-:]|\.\d+/g, '');

const asText = (words: string): string =>
  words
    .replace(/[\\;,]/g, '\\$&')
    .replace(/\r\n|[\r\n\u0085\u2028\u2029]/g, '\\n')
    .replace(/\p{Control}/gu, ' ');

/** Never within a character. The space that marks a continued line counts towards its length. */
function folded(line: string): string {
  let written = '';
  let octets = 0;
  for (const character of line) {
    const size = Buffer.byteLength(character);
    if (octets + size > LINE_OCTETS) [written, octets] = [`${written}\r\n `, 1];
    written += character;
    octets += size;
  }
  return `${written}\r\n`;
}

/** Like a look-up, it says nothing of who booked. Fetched again after a change, it updates the same event. */
export function calendarFile(booking: ReservationRow, store: StoreRow, page: URL): string {
  const { uniqueCode, createdAt, updatedAt } = booking;
  const about = [
    `Booking code: ${uniqueCode}`,
    ...(store.phone ? [`Phone: ${store.phone}`] : []),
    `See or cancel it: ${page.href}`,
  ];
  return [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Servery//Booking//EN',
    'BEGIN:VEVENT',
    `UID:${asText(`${uniqueCode}-${createdAt}@servery`)}`,
    `DTSTAMP:${utc(updatedAt)}`,
    `SEQUENCE:${Math.max(0, Math.ceil((updatedAt - createdAt) / 1000))}`,
    `DTSTART:${utc(booking.startsAt)}`,
    `DTEND:${utc(booking.endsAt)}`,
    `SUMMARY:${asText(`Table for ${booking.peopleCount} at ${store.storeName}`)}`,
    ...(store.address ? [`LOCATION:${asText(store.address)}`] : []),
    `DESCRIPTION:${asText(about.join('\n'))}`,
    `URL:${page.href}`,
    `STATUS:${booking.status === 'cancelled' ? 'CANCELLED' : 'CONFIRMED'}`,
    'END:VEVENT',
    'END:VCALENDAR',
  ]
    .map(folded)
    .join('');
}
