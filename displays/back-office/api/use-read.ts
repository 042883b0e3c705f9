import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';
import { call } from '#kit/api/call.ts';
import type { Endpoint, ReplyOf, Sent } from '#shared/api/endpoint.ts';

/** A cached read. Pages that ask for the same thing share one request. */
export function useRead<E extends Endpoint>(
  endpoint: E,
  sent: Sent<E>,
  options?: SWRConfiguration<ReplyOf<E>, unknown>,
): SWRResponse<ReplyOf<E>, unknown> {
  return useSWR<ReplyOf<E>, unknown>([endpoint.path, sent], () => call(endpoint, sent), options);
}
