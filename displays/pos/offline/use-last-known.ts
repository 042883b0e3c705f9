import { useEffect, useMemo } from 'react';
import * as z from 'zod';
import { useUser } from '#kit/api/session.ts';
import { stored, type Stored } from '#kit/device/stored.ts';
import { useLiveRead, type LiveRead, type Reading } from '#kit/live/use-live-read.ts';
import type { Endpoint, ReplyOf } from '#shared/api/endpoint.ts';
import { live } from '../live.ts';

const copyOf = ({ path }: Endpoint): Stored<{ tenantId: string; reply: unknown }> =>
  stored(`servery.known${path}`, z.object({ tenantId: z.string(), reply: z.unknown() }));

/** As `useLiveRead`, but starts from the last reply that this browser had from this restaurant. */
export function useLastKnown<E extends Endpoint>(
  read: LiveRead<E>,
): Reading<ReplyOf<E>> & { reread: () => void } {
  const { endpoint } = read;
  const tenantId = useUser()?.tenantId;
  const reading = useLiveRead(live, read);
  const { data } = reading;

  const known = useMemo(() => {
    const copy = copyOf(endpoint).read();
    return copy && copy.tenantId === tenantId
      ? z.safeParse<E['reply']>(endpoint.reply, copy.reply).data
      : null;
  }, [endpoint, tenantId]);

  useEffect(() => {
    if (!data || !tenantId) return;
    const copy = copyOf(endpoint);
    // Better no menu than an old one that could not be replaced.
    if (!copy.write({ tenantId, reply: z.encode<E['reply']>(endpoint.reply, data) })) copy.write(null);
  }, [endpoint, tenantId, data]);

  return { ...reading, data: data ?? known ?? null };
}
