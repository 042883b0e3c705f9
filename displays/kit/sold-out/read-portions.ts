import type { ReplyOf } from '#shared/api/endpoint.ts';
import { soldOutApi } from '#shared/api/sold-out.ts';
import type { PortionsLeft } from '#shared/orders/portions.ts';

export const READ_PORTIONS = { endpoint: soldOutApi.list, sent: {}, topics: ['soldOut'] } as const;

export function portionsIn(counted: ReplyOf<typeof soldOutApi.list> | null | undefined): PortionsLeft {
  return new Map(counted?.map(({ id, left }) => [id, left]));
}
