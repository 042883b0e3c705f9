import { useEffect } from 'react';
import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';
import { call } from '#kit/api/call.ts';
import type { Endpoint, ReplyOf, Sent } from '#shared/api/endpoint.ts';
import type { Topic } from '#shared/live/protocol.ts';
import { live } from './live.ts';

// In a rush every sale is a change. A page left open then asks at most this often.
const REREAD_MS = 1000;

export type Read<Data> = SWRResponse<Data, unknown>;

interface ReadOptions<Data> extends SWRConfiguration<Data, unknown> {
  /** Reads again when any of these changes, whoever changed it. */
  topics?: readonly Topic[];
}

/** A cached read. Pages that ask for the same thing share one request; null asks for nothing. */
export function useRead<E extends Endpoint>(
  endpoint: E,
  sent: Sent<E> | null,
  { topics = [], ...options }: ReadOptions<ReplyOf<E>> = {},
): Read<ReplyOf<E>> {
  const read = useSWR<ReplyOf<E>, unknown>(
    sent && [endpoint.path, sent],
    sent && (() => call(endpoint, sent)),
    options,
  );
  const { mutate } = read;
  const watched = topics.join();
  useEffect(() => {
    if (!watched) return live.onReturn(() => void mutate());
    let timer: number | undefined;
    let lastAt = -Infinity;
    const reread = (): void => {
      timer = undefined;
      lastAt = performance.now();
      void mutate();
    };
    const stop = live.onStale(watched.split(','), () => {
      timer ??= window.setTimeout(reread, Math.max(0, lastAt + REREAD_MS - performance.now()));
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [watched, mutate]);
  return read;
}
