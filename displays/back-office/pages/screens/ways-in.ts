import type { Whereabouts } from '#shared/api/hub.ts';

export const THIS_COMPUTER = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const NUMBER = /^(?:[\d.]+|\[.+\])$/;

interface WayIn {
  host: string;
  origin: string;
  isNumber: boolean;
}

/** Where another device can open the hub, surest first: as this page was opened, by number, by name. */
export function waysIn(
  { addresses, localName, httpPort }: Whereabouts,
  opened: Pick<Location, 'hostname' | 'origin'>,
): WayIn[] {
  const listed = [...addresses, ...(localName && addresses.length > 0 ? [localName] : [])]
    .map((host) => new URL(`http://${host.includes(':') ? `[${host}]` : host}:${httpPort}`))
    .filter(({ hostname }) => hostname !== opened.hostname);
  return [opened, ...listed]
    .filter(({ hostname }) => !THIS_COMPUTER.test(hostname))
    .map(({ hostname, origin }) => ({ host: hostname, origin, isNumber: NUMBER.test(hostname) }));
}
