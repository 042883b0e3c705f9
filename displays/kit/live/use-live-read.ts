import { useCallback, useEffect, useRef, useState } from 'react';
import type { Endpoint, ReplyOf, Sent } from '#shared/api/endpoint.ts';
import type { Topic } from '#shared/live/protocol.ts';
import { call } from '../api/call.ts';
import type { LiveConnection } from './live-connection.ts';

const RETRY_MS = 5000;

export interface LiveRead<E extends Endpoint> {
  endpoint: E;
  sent: Sent<E>;
  topics: readonly Topic[];
}

export interface Reading<Data> {
  /** The last good reply stays through a failure. */
  data: Data | null;
  error: unknown;
}

/** Reads over HTTP, and again whenever the socket says so. `read` must be a constant. Failures retry themselves. */
export function useLiveRead<E extends Endpoint>(
  live: LiveConnection,
  read: LiveRead<E>,
): Reading<ReplyOf<E>> & { reread: () => void } {
  const [reading, setReading] = useState<Reading<ReplyOf<E>>>({ data: null, error: null });
  const loadNow = useRef<(() => void) | null>(null);
  const reread = useCallback(() => loadNow.current?.(), []);
  useEffect(() => {
    let latest = 0;
    let retry: number | undefined;
    const load = (): void => {
      const mine = ++latest;
      clearTimeout(retry);
      call(read.endpoint, read.sent).then(
        (data) => mine === latest && setReading({ data, error: null }),
        (error: unknown) => {
          if (mine !== latest) return;
          setReading(({ data }) => ({ data, error }));
          retry = window.setTimeout(load, RETRY_MS);
        },
      );
    };
    load();
    loadNow.current = load;
    const stop = live.onStale(read.topics, load);
    return () => {
      latest++;
      loadNow.current = null;
      clearTimeout(retry);
      stop();
    };
  }, [live, read]);
  return { ...reading, reread };
}
