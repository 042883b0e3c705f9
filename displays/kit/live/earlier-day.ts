const dayFormat = new Intl.DateTimeFormat('en', { day: 'numeric', month: 'short', timeZone: 'UTC' });

/** Tokens start again each day. Gives "Dec 24" for one left from before today, else null. */
export function dayIfBefore(today: string | undefined): (order: { businessDay: string }) => string | null {
  return ({ businessDay }) =>
    today && businessDay < today ? dayFormat.format(Date.parse(businessDay)) : null;
}
