/** In the order of ISO 8601, which counts Monday as 1. */
export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;

export type Weekday = (typeof WEEKDAYS)[number];

/** `HH:MM` on the store's clock. One that closes no later than it opens runs past midnight. */
export interface Opening {
  opens: string;
  closes: string;
}

export const USUAL_OPENING: Opening = { opens: '12:00', closes: '22:00' };

const DAY_MINUTES = 24 * 60;

export const minutesOf = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

export const runsPastMidnight = ({ opens, closes }: Opening): boolean => closes <= opens;

/** By the clock, on a night when it does not change. */
export const minutesOpen = (period: Opening): number =>
  minutesOf(period.closes) - minutesOf(period.opens) + (runsPastMidnight(period) ? DAY_MINUTES : 0);

/** The periods are one day's, earliest first. */
export function overlapIn(periods: readonly Opening[]): boolean {
  return periods.some((period, index) => {
    const next = periods[index + 1];
    return next !== undefined && minutesOf(period.opens) + minutesOpen(period) > minutesOf(next.opens);
  });
}
