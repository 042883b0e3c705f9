import { isIPv6 } from 'node:net';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import { isLoopback } from './loopback.ts';

export type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** One of this computer's IPv4 addresses. */
export interface LanAddress {
  address: string;
  /** With the length of its subnet's prefix: 192.168.1.20/24. */
  cidr: string;
}

// What containers, virtual machines and VPNs call theirs. A plain br0 is usually the real network.
const VIRTUAL =
  /^(?:docker|br-[\da-f]{12}|veth|virbr|lx[cd]br|incusbr|podman|cni|flannel|cali|vmnet|vmware|vboxnet|virtualbox|bridge1\d\d|u?tun|tap|wg|tailscale|zt|zerotier|ppp|ipsec)/i;
const TUNNEL_MAC = '00:00:00:00:00:00';

const isEverywhere = (host: string): boolean => host === '0.0.0.0' || host === '::';

export function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

function interfacesNow(): Interfaces {
  try {
    return networkInterfaces();
  } catch {
    // A sandbox may forbid asking.
    return {};
  }
}

export function isOwnAddress(address: string): boolean {
  return Object.values(interfacesNow()).some((own) => own?.some((each) => each.address === address));
}

/** Where a server that listens on this address meets the restaurant's network. */
export function lanAddresses(host: string, interfaces = interfacesNow()): LanAddress[] {
  return Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses.flatMap(({ address, cidr, family, internal, mac }) => {
      const isPhysical = !VIRTUAL.test(name) && mac !== TUNNEL_MAC;
      const isServed = isEverywhere(host) ? isPhysical : address === host;
      return family === 'IPv4' && !internal && cidr && isServed ? [{ address, cidr }] : [];
    }),
  );
}

/** Those that a phone can open. It has no route to the address that a computer gives itself when DHCP fails. */
export function phoneAddresses(host: string, interfaces?: Interfaces): string[] {
  if (!isEverywhere(host)) return isLoopback(host) ? [] : [host];
  return lanAddresses(host, interfaces)
    .map(({ address }) => address)
    .filter((address) => !address.startsWith('169.254.'));
}

/** Where a browser can open a server that listens on this host: this machine first, then the network. */
export function reachableUrls(host: string, port: number): string[] {
  const hosts = isEverywhere(host) ? ['localhost', ...phoneAddresses(host)] : [host];
  return hosts.map((each) => urlOf(each, port));
}
