interface Dated {
  businessDay: string;
}

const dayFormat = new Intl.DateTimeFormat('en', { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** Tokens start again each day. Gives "Dec 24" for one left from a day before the newest, else null. */
export function earlierDayAmong(orders: readonly Dated[]): (order: Dated) => string | null {
  const newest = orders.reduce((day, { businessDay }) => (businessDay > day ? businessDay : day), '');
  return ({ businessDay }) => (businessDay < newest ? dayFormat.format(Date.parse(businessDay)) : null);
}
