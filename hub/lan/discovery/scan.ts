import { Socket } from 'node:net';
import ipaddr from 'ipaddr.js';
import { USUAL_PORT } from '#shared/api/printers.ts';
import type { LanAddress } from '../addresses.ts';

const SOCKETS = 128;
// Long enough for a lost packet to be sent once more.
const KNOCK_MS = 1200;
// Each address tried takes a place in Linux's table of 1,024 neighbours, where the tills need theirs.
const WIDEST_PREFIX = { alone: 23, amongSeveral: 24 };
const MOST_SUBNETS = 3;

export interface Range {
  first: string;
  last: string;
}

const numberOf = (address: string): number => Buffer.from(address.split('.').map(Number)).readUInt32BE();
const addressOf = (number: number): string => [24, 16, 8, 0].map((bits) => (number >>> bits) & 255).join('.');

/** The hub's own private subnets, or of a large one the part around the hub. */
export function rangesToScan(lans: readonly LanAddress[]): Range[] {
  const subnets = lans
    .map(({ cidr }) => ipaddr.IPv4.parseCIDR(cidr))
    .filter(([address, prefix]) => address.range() === 'private' && prefix <= 30);
  const widest = subnets.length > 1 ? WIDEST_PREFIX.amongSeveral : WIDEST_PREFIX.alone;
  const ranges = subnets.map(([address, prefix]) => {
    const size = 2 ** (32 - Math.max(prefix, widest));
    const network = Math.floor(numberOf(address.toString()) / size) * size;
    return { first: addressOf(network + 1), last: addressOf(network + size - 2) };
  });
  return [...new Map(ranges.map((range) => [range.first, range])).values()].slice(0, MOST_SUBNETS);
}

export function addressesIn({ first, last }: Range): string[] {
  const start = numberOf(first);
  return Array.from({ length: numberOf(last) - start + 1 }, (_, step) => addressOf(start + step));
}

/** Connects and hangs up. An office printer would print any byte that it was sent. */
function knock(host: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = new Socket();
    const leave = (isOpen: boolean): void => {
      socket.destroy();
      resolve(isOpen);
    };
    // After a stall of our own, timers run before sockets are read.
    socket.setTimeout(KNOCK_MS, () => setImmediate(leave, false));
    socket.on('error', () => leave(false));
    socket.connect(USUAL_PORT, host, () => leave(true));
  });
}

/** Those of these addresses that take a connection on the printing port. */
export async function scan(addresses: readonly string[], signal: AbortSignal): Promise<string[]> {
  const untried = addresses.values();
  const open = new Set<string>();
  async function knockInTurn(): Promise<void> {
    for (const address of untried) if (!signal.aborted && (await knock(address))) open.add(address);
  }
  await Promise.all(Array.from({ length: SOCKETS }, knockInTurn));
  return addresses.filter((address) => open.has(address));
}
