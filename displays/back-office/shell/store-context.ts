import { createContext, use } from 'react';
import type { ScreenSettings } from '#kit/live/screen-settings.ts';
import { formatMoney } from '#shared/money/money.ts';

/** The store, and how its money and times are written. Times are the store's, wherever the browser is. */
export interface Store extends ScreenSettings {
  money: (amount: number, currency?: string) => string;
  /** A medium date and a short time. */
  dateTime: (instant: number) => string;
  date: (instant: number) => string;
  time: (instant: number) => string;
}

export function storeOf(settings: ScreenSettings): Store {
  const format = (style: Intl.DateTimeFormatOptions): ((instant: number) => string) => {
    const formatter = new Intl.DateTimeFormat(undefined, { timeZone: settings.timeZone, ...style });
    return (instant) => formatter.format(instant);
  };
  return {
    ...settings,
    money: (amount, currency = settings.currency) => formatMoney(amount, currency),
    dateTime: format({ dateStyle: 'medium', timeStyle: 'short' }),
    date: format({ dateStyle: 'medium' }),
    time: format({ timeStyle: 'short' }),
  };
}

/** A `YYYY-MM-DD` date, which belongs to no time zone. */
export function formatDay(day: string, style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  return new Date(day).toLocaleDateString(undefined, { ...style, timeZone: 'UTC' });
}

export const StoreContext = createContext<Store | null>(null);

export function useStore(): Store {
  const store = use(StoreContext);
  if (!store) throw new Error('useStore needs the dashboard around it.');
  return store;
}
