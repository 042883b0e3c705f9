import type { ReplyOf } from '#shared/api/endpoint.ts';
import { screensApi } from '#shared/api/screens.ts';
import type { LiveConnection } from './live-connection.ts';
import { useLiveRead } from './use-live-read.ts';

export type ScreenSettings = ReplyOf<typeof screensApi.settings>;

const SETTINGS = { endpoint: screensApi.settings, sent: {}, topics: ['settings'] } as const;

/** Null until they have been read. A screen carries on without them. */
export function useScreenSettings(live: LiveConnection): ScreenSettings | null {
  return useLiveRead(live, SETTINGS).data;
}
