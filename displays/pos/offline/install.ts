/** Where the context is secure, keeps the till's own files in the browser, so that it opens with no hub. */
export function installTill(): void {
  // The worker's scope ends in a slash, and a reload must fall inside it.
  if (location.pathname === '/pos') history.replaceState(null, '', `/pos/${location.search}`);
  if (!('serviceWorker' in navigator) || !import.meta.env.PROD) return;
  // Without either, the till sells all the same, and warns against reloading.
  navigator.serviceWorker.register('/till-worker.js', { scope: '/pos/' }).catch(() => undefined);
  navigator.storage.persist().catch(() => undefined);
}
