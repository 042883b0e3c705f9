import { useRead, type Read } from '#back-office/api/use-read.ts';
import type { ChosenPeriod } from '#back-office/ui/period-filter.tsx';
import { call } from '#kit/api/call.ts';
import { invoicesApi, type Invoice } from '#shared/api/invoices.ts';
import type { PERIOD_TYPES } from '#shared/api/period.ts';

export const INVOICES_PER_PAGE = 25;

export interface Asked {
  period: ChosenPeriod<(typeof PERIOD_TYPES)[number]>;
  /** A search looks at every date. */
  search: string;
  page: number;
}

interface InvoicePage {
  read: Read<Invoice[]>;
  hasNext: boolean;
  /** Rejects when the hub does not answer, which reading again in the background would hide. */
  refresh: () => Promise<unknown>;
}

const LIVE = { topics: ['sales', 'customers'], keepPreviousData: true } as const;

export function useInvoices({ period, search, page }: Asked): InvoicePage {
  const endpoint = search ? invoicesApi.search : invoicesApi.list;
  const sent = { ...(search ? { q: search } : period), page, perPage: INVOICES_PER_PAGE };
  const read = useRead(endpoint, sent, LIVE);
  // Counting invoices would slow down with history. A look at the next one says whether there are more.
  const isFull = read.data?.length === INVOICES_PER_PAGE;
  const next = useRead(
    endpoint,
    isFull ? { ...sent, page: page * INVOICES_PER_PAGE + 1, perPage: 1 } : null,
    LIVE,
  );
  return {
    read,
    hasNext: isFull && next.data?.length !== 0,
    refresh: () => Promise.all([read.mutate(call(endpoint, sent), { revalidate: false }), next.mutate()]),
  };
}
