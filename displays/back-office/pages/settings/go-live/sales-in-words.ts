import { formatDay, type Store } from '#back-office/shell/store-context.ts';
import { goLiveTexts } from '#back-office/texts/go-live.ts';
import type { PracticeSales } from '#shared/api/go-live.ts';

export function salesInWords(
  { firstDay, lastDay, totals }: PracticeSales,
  { money }: Store,
): { days: string; total: string } {
  return {
    days: firstDay && lastDay ? goLiveTexts.soFar.days(formatDay(firstDay), formatDay(lastDay)) : '',
    total: totals.map(({ total, currency }) => money(total, currency)).join(' + ') || money(0),
  };
}
