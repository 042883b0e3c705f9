import { expect, test } from 'vitest';
import { lanAddresses, phoneAddresses, type Interfaces } from './addresses.ts';

const port = (cidr: string, mac = '02:00:00:00:00:01') => {
  const [address = ''] = cidr.split('/');
  return [{ address, cidr, mac, netmask: '', family: 'IPv4' as const, internal: address === '127.0.0.1' }];
};

const computer: Interfaces = {
  lo: port('127.0.0.1/8'),
  enp1s0: port('192.168.1.20/24'),
  br0: port('10.0.0.2/24'),
  eth1: port('169.254.7.7/16'),
  docker0: port('172.17.0.1/16'),
  'br-3f2a9c81d0be': port('172.18.0.1/16'),
  'vEthernet (WSL)': port('172.20.0.1/20'),
  tailscale0: port('100.64.0.5/32'),
  office: port('10.8.0.2/24', '00:00:00:00:00:00'),
};

test('a phone is given no address of a container, a VPN or a port that DHCP failed', () => {
  expect(phoneAddresses('0.0.0.0', computer)).toEqual(['192.168.1.20', '10.0.0.2']);
});

test('a screen on a bare cable can still find the hub', () => {
  expect(lanAddresses('::', computer)).toContainEqual({ address: '169.254.7.7', cidr: '169.254.7.7/16' });
});

test('a hub that is told its address uses that one, whatever its interface is called', () => {
  expect(lanAddresses('10.8.0.2', computer)).toEqual([{ address: '10.8.0.2', cidr: '10.8.0.2/24' }]);
  expect(phoneAddresses('10.8.0.2', computer)).toEqual(['10.8.0.2']);
});

test.each(['127.0.0.1', '::1'])('a hub on %s is on no network', (host) => {
  expect([...lanAddresses(host, computer), ...phoneAddresses(host, computer)]).toEqual([]);
});
