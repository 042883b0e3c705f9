import { THIS_COMPUTER, waysIn } from '#back-office/pages/screens/ways-in.ts';
import type { Whereabouts } from '#shared/api/hub.ts';
import { menuPath } from '#shared/venue-address.ts';

/** What a printed code holds, and from where a guest can open it. */
export interface MenuAddress {
  address: string;
  reach: 'anywhere' | 'wifi' | 'computer';
}

export function menuInCloud(code: string, origin: string): MenuAddress {
  const { href, hostname } = new URL(menuPath(code), origin);
  return { address: href, reach: THIS_COMPUTER.test(hostname) ? 'computer' : 'anywhere' };
}

export function menuAtHub(
  code: string,
  hub: Whereabouts,
  opened: Pick<Location, 'protocol' | 'hostname' | 'origin'>,
): MenuAddress {
  // A guest's phone does not trust the hub's certificate.
  const plain = opened.protocol === 'https:' ? new URL(`http://${opened.hostname}:${hub.httpPort}`) : opened;
  const [way] = waysIn(hub, plain);
  return { address: (way ?? plain).origin + menuPath(code), reach: way ? 'wifi' : 'computer' };
}
