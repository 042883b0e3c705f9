import type { Report } from '#shared/api/reports.ts';
import { sum, toMajor, toMinor } from '#shared/money/money.ts';

export type Grain = 'day' | 'week' | 'month' | 'year';

export type Sales = Omit<Report['byDay'][number], 'day'>;

/** Both days are included, and neither lies outside the report. */
export interface Span extends Sales {
  from: string;
  to: string;
}

const DAY_MS = 24 * 60 * 60 * 1000;

const dayAt = (instant: number): string => new Date(instant).toISOString().slice(0, 10);

/** The finest that leaves bars wide enough for a finger. */
function grainFor(days: number): Grain {
  if (days <= 62) return 'day';
  if (days <= 190) return 'week';
  return days <= 3 * 366 ? 'month' : 'year';
}

/** Where the next span begins. A week begins on Monday. */
function nextStart(instant: number, grain: Grain): number {
  const date = new Date(instant);
  if (grain === 'day') return instant + DAY_MS;
  if (grain === 'week') return instant + (7 - ((date.getUTCDay() + 6) % 7)) * DAY_MS;
  return date.setUTCMonth(grain === 'month' ? date.getUTCMonth() + 1 : 12, 1);
}

function addUp(days: readonly Sales[], currency: string): Sales {
  const amount = (name: keyof Sales): number =>
    toMajor(sum(days.map((day) => toMinor(day[name], currency))), currency);
  return {
    invoices: days.reduce((count, { invoices }) => count + invoices, 0),
    subtotal: amount('subtotal'),
    taxTotal: amount('taxTotal'),
    total: amount('total'),
  };
}

/** The report's days with no gaps, grouped when there are too many to draw. */
export function salesOverTime({
  from,
  to,
  byDay,
  currency,
}: Pick<Report, 'from' | 'to' | 'byDay' | 'currency'>): { grain: Grain; spans: Span[] } {
  const grainOf = (first: number, last: number): Grain => grainFor((last - first) / DAY_MS + 1);
  let [first, last] = [Date.parse(from), Date.parse(to)];
  // A range of many years means "everything", and is drawn from the first sale to the last.
  if (grainOf(first, last) === 'year')
    [first, last] = [Date.parse(byDay[0]?.day ?? to), Date.parse(byDay.at(-1)?.day ?? to)];
  const grain = grainOf(first, last);

  const spans: Span[] = [];
  for (let start = first; start <= last; start = nextStart(start, grain)) {
    const span = { from: dayAt(start), to: dayAt(Math.min(last, nextStart(start, grain) - DAY_MS)) };
    const days = byDay.filter(({ day }) => day >= span.from && day <= span.to);
    spans.push({ ...span, ...addUp(days, currency) });
  }
  return { grain, spans };
}
