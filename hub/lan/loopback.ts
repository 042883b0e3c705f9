import { BlockList, isIP } from 'node:net';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export function isLoopback(address: string): boolean {
  const family = isIP(address);
  return address === 'localhost' || (family !== 0 && LOOPBACK.check(address, family === 6 ? 'ipv6' : 'ipv4'));
}
