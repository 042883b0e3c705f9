import { BlockList, isIP } from 'node:net';

// Both lists are written into each authority for good. To add to them is to make certificates that hubs
// already in service cannot vouch for.

/** Nobody can register a name under these. */
export const LOCAL_DOMAINS = ['local', 'localhost', 'localdomain', 'lan', 'home', 'home.arpa', 'internal'];

/** Private, link-local and loopback. */
export const LOCAL_NETWORKS = [
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '169.254.0.0/16',
  '127.0.0.0/8',
  'fc00::/7',
  'fe80::/10',
  '::1/128',
];

const DNS_NAME = /^(?:[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?\.)*[a-z]+$/;

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

const NETWORKS = new BlockList();
for (const network of LOCAL_NETWORKS) {
  const [address = '', bits] = network.split('/');
  NETWORKS.addSubnet(address, Number(bits), familyOf(address));
}

/** Whether the authority may vouch for a name or address. One that it may not would void the whole certificate. */
export function isLocal(host: string): boolean {
  // A certificate has no way to say a zone, and counts an IPv4 address written as IPv6 as IPv6.
  if (isIP(host)) return !/%|^::ffff:/i.test(host) && NETWORKS.check(host, familyOf(host));
  return DNS_NAME.test(host) && LOCAL_DOMAINS.some((domain) => `.${host}`.endsWith(`.${domain}`));
}
