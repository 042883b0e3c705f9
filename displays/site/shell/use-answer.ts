import { useCallback, useEffect, useState } from 'react';
import { Refused, request } from '#kit/api/request.ts';
import type { Endpoint, ReplyOf, Sent } from '#shared/api/endpoint.ts';
import { texts } from './texts.ts';

export type Answer<Data> =
  | { state: 'loading' }
  | { state: 'failed'; error: unknown; retry: () => void }
  | { state: 'answered'; data: Data; reload: () => void };

/** The server's words where it gave any. A guest is not told of hubs and clouds. */
export const problemOf = (error: unknown): string =>
  (error instanceof Refused && error.message) || texts.unreachable;

/** Reads an endpoint, and again when what is sent changes. A reload that fails leaves the last answer showing. */
export function useAnswer<E extends Endpoint>(endpoint: E, sent: Sent<E>): Answer<ReplyOf<E>> {
  const asked = JSON.stringify(sent);
  const [round, setRound] = useState(0);
  const [last, setLast] = useState<{ asked: string; data?: ReplyOf<E>; error?: unknown }>();
  const reload = useCallback(() => setRound((before) => before + 1), []);

  useEffect(() => {
    let isWanted = true;
    // Parsed back, so that the effect depends on what is sent and not on which object holds it.
    request(endpoint, JSON.parse(asked) as Sent<E>).then(
      (data) => isWanted && setLast({ asked, data }),
      (error: unknown) =>
        isWanted && setLast((before) => (before?.asked === asked && before.data ? before : { asked, error })),
    );
    return () => {
      isWanted = false;
    };
  }, [endpoint, asked, round]);

  if (last?.asked !== asked) return { state: 'loading' };
  if (last.data !== undefined) return { state: 'answered', data: last.data, reload };
  const retry = (): void => {
    setLast(undefined);
    reload();
  };
  return { state: 'failed', error: last.error, retry };
}
