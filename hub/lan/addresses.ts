import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Where a browser can open a server that listens on this host: this machine first, then the network. */
export function reachableUrls(host: string, port: number): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [urlOf(host, port)];
  const onNetwork = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return ['localhost', ...onNetwork.map(({ address }) => address)].map((address) => urlOf(address, port));
}
