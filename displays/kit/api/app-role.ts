import { roleNamed, type ScreenRole } from '#shared/access/screen-roles.ts';

// There is no address where this code runs outside a browser.
const appName = (): string => globalThis.location?.pathname?.toLowerCase().split('/')[1] ?? '';

export function screenAtThisAddress(): ScreenRole | undefined {
  return roleNamed(appName());
}

/** Whose credential this page's calls use. Print windows use the till's; the back office has none. */
export function appRole(): ScreenRole | undefined {
  return appName().startsWith('print-') ? 'pos' : screenAtThisAddress();
}
