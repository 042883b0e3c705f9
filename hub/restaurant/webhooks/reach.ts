import { once } from 'node:events';
import { connect, isIP, type Socket } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Where a role lets webhooks go, and how they get there. */
export interface Reach {
  allows: (address: string) => boolean;
  /** What the owner is told of an address that it does not allow. */
  refusal: string;
  /** A name's IP addresses. */
  resolve: (name: string, signal: AbortSignal) => Promise<string[]>;
  /** Is given only an IP address that `allows` has passed. */
  connect: (address: string, port: number) => Socket;
}

/** No later attempt would end otherwise. */
export class OutOfReach extends Error {}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
// Azure serves each machine's own settings from an address that looks public.
const AZURE_PLATFORM = '168.63.129.16';

/** An IPv6 address that wraps an IPv4 one (mapped, NAT64, 6to4, Teredo) is not public, whatever it wraps. */
export function isPublic(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const ip = ipaddr.parse(address);
  if (ip.range() !== 'unicast') return false;
  return ip.kind() === 'ipv6' ? ip.match(GLOBAL_IPV6) : ip.toString() !== AZURE_PLATFORM;
}

export const connectDirectly: Reach['connect'] = (host, port) => connect({ host, port });

/** `URL` has already turned spellings such as `0x7f.1` into plain ones. */
export const hostOf = (url: URL): string => url.hostname.replace(/^\[|]$/g, '');

async function addressesOf(host: string, reach: Reach, signal: AbortSignal): Promise<string[]> {
  signal.throwIfAborted();
  if (isIP(host)) return [host];
  if (/(?:^|\.)localhost\.?$/.test(host)) return ['127.0.0.1', '::1'];
  const givenUp = once(signal, 'abort').then((): string[] => []);
  return Promise.race([reach.resolve(host, signal).catch((): string[] => []), givenUp]);
}

/** Empty if the name is not found. Connect to these and look nothing up again: the next answer may differ. */
export async function checkedAddresses(url: URL, reach: Reach, signal: AbortSignal): Promise<string[]> {
  const addresses = await addressesOf(hostOf(url), reach, signal);
  if (!addresses.every(reach.allows)) throw new OutOfReach(reach.refusal);
  return addresses;
}
