/** Keeps the display on where the browser allows it: a secure origin, and a page that is showing. */
export function keepAwake(): void {
  if (!('wakeLock' in navigator)) return;
  const request = (): void => {
    if (document.visibilityState === 'visible') navigator.wakeLock.request('screen').catch(() => undefined);
  };
  document.addEventListener('visibilitychange', request);
  request();
}
