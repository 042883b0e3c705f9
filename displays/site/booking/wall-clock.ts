/** Writes the store's `YYYY-MM-DD` or `YYYY-MM-DDTHH:MM` in the guest's language. Read as UTC, no zone can shift it. */
function writer(style: Intl.DateTimeFormatOptions): (wallTime: string) => string {
  const format = new Intl.DateTimeFormat(undefined, { ...style, timeZone: 'UTC' });
  return (wallTime) => format.format(new Date(wallTime.includes('T') ? `${wallTime}Z` : wallTime));
}

export const written = {
  time: writer({ hour: 'numeric', minute: '2-digit' }),
  weekday: writer({ weekday: 'short' }),
  dayOfMonth: writer({ day: 'numeric' }),
  month: writer({ month: 'long', year: 'numeric' }),
  shortDate: writer({ weekday: 'short', day: 'numeric', month: 'short' }),
  longDate: writer({ weekday: 'long', day: 'numeric', month: 'long' }),
};
