import { useEffect } from 'react';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import { screensApi } from '#shared/api/screens.ts';
import type { LiveConnection } from './live-connection.ts';
import { useLiveRead, type Reading } from './use-live-read.ts';

export type ScreenSettings = ReplyOf<typeof screensApi.settings>;

const SETTINGS = { endpoint: screensApi.settings, sent: {}, topics: ['settings'] } as const;

/** Read again as the day turns. */
export function useScreenSettingsReading(live: LiveConnection): Reading<ScreenSettings> {
  const { data, error, reread } = useLiveRead(live, SETTINGS);
  useEffect(() => {
    if (!data) return undefined;
    return live.onNotice((told) => told.type === 'heartbeat' && told.now >= data.dayEndsAt && reread());
  }, [live, data, reread]);
  return { data, error };
}

/** Null until they have been read. A screen carries on without them. */
export function useScreenSettings(live: LiveConnection): ScreenSettings | null {
  return useScreenSettingsReading(live).data;
}
