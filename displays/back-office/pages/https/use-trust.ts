import useSWR from 'swr';
import { API_ROOT } from '#shared/api/endpoint.ts';
import { hubApi } from '#shared/api/hub.ts';

const PATIENCE_MS = 8000;

export type Trust = 'checking' | 'trusted' | 'untrusted' | 'hubAway';

/** A page cannot read a reply from another origin, but gets one only if the browser has accepted its certificate. */
function answers(origin: string): Promise<boolean> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  const asking = { mode: 'no-cors', cache: 'no-store', signal: patience.signal } as const;
  return fetch(origin + API_ROOT + hubApi.about.path, asking)
    .then(
      () => true,
      () => false,
    )
    .finally(() => clearTimeout(timer));
}

async function check([, origin]: ['trust', string]): Promise<Trust> {
  if (await answers(origin)) return 'trusted';
  return (await answers(location.origin)) ? 'untrusted' : 'hubAway';
}

/** Checks at once, and again whenever the visitor comes back from their device's settings. */
export function useTrust(origin: string): { trust: Trust; checkAgain: () => void } {
  const { data, isValidating, mutate } = useSWR<Trust, unknown, ['trust', string]>(['trust', origin], check, {
    revalidateOnFocus: true,
    focusThrottleInterval: 0,
  });
  const isKnown = data === 'trusted' || !isValidating;
  return { trust: data && isKnown ? data : 'checking', checkAgain: () => void mutate() };
}
