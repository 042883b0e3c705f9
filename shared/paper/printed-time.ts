const FIELDS = {
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
} as const;

/** `25 Dec 2026, 13:05` on the store's clock. The month is a word, so nobody takes it for the day. */
export function printedTime(instant: number, timeZone: string): string {
  return new Date(instant).toLocaleString('en-GB', { ...FIELDS, timeZone });
}
