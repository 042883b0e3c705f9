import type { LiveConnection } from '../live/live-connection.ts';

const CHECK_MS = 60_000;

function scriptsOf(page: Document): string {
  const scripts = page.querySelectorAll('script[type="module"]');
  return Array.from(scripts, (script) => script.getAttribute('src')).join();
}

/** Reloads the page once the hub serves another build of it. A script's name holds the hash of its content. */
export function followUpgrades(live: LiveConnection): void {
  const running = scriptsOf(document);
  const reloadIfUpgraded = async (): Promise<void> => {
    const response = await fetch(location.href, { cache: 'no-store' });
    const served = new DOMParser().parseFromString(await response.text(), 'text/html');
    // A proxy's error page or a Wi-Fi portal would leave the screen somewhere that it cannot come back from.
    const isThisApp = response.ok && served.title === document.title;
    if (isThisApp && scriptsOf(served) !== running) location.reload();
  };
  const check = (): void => void reloadIfUpgraded().catch(() => undefined);
  live.onLive(check);
  // A build too old to read the hub's messages never goes live.
  setInterval(() => live.useConnection.getState().state === 'lost' && check(), CHECK_MS);
}
