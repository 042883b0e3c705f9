import { expect, test } from 'vitest';
import { openRestaurant } from '#tests/support/restaurant.ts';
import { newHostOf } from './follow-printers.ts';
import { rangesToScan } from './scan.ts';

const rangesOf = (...cidrs: string[]) =>
  rangesToScan(cidrs.map((cidr) => ({ address: cidr.replace(/\/.*/, ''), cidr }))).map(
    ({ first, last }) => `${first}-${last}`,
  );

test("a scan covers the hub's subnet, or of a large one the part around the hub", () => {
  expect(rangesOf('192.168.1.20/24')).toEqual(['192.168.1.1-192.168.1.254']);
  expect(rangesOf('192.168.1.70/28')).toEqual(['192.168.1.65-192.168.1.78']);
  expect(rangesOf('10.20.31.5/8')).toEqual(['10.20.30.1-10.20.31.254']);
});

test('a network reached by both cable and Wi-Fi is scanned once, and no more than three are', () => {
  expect(rangesOf('192.168.1.20/24', '192.168.1.21/24')).toEqual(['192.168.1.1-192.168.1.254']);
  expect(rangesOf('10.1.0.2/16', '10.2.0.2/16', '10.3.0.2/16', '10.4.0.2/16')).toEqual(
    [1, 2, 3].map((network) => `10.${network}.0.1-10.${network}.0.254`),
  );
});

test.each(['203.0.113.9/24', '172.32.0.5/24', '100.64.0.5/10', '169.254.7.7/16', '10.0.0.1/32'])(
  'nothing is scanned from %s',
  (cidr) => expect(rangesOf(cidr)).toEqual([]),
);

test('a hub on loopback has no name, and looks for no printers', async () => {
  const { owner } = await openRestaurant();
  expect(await owner.get('/hub')).toMatchObject({ localName: null, addresses: [], isLoopbackOnly: true });
  expect(await owner.get('/printers/nearby')).toEqual({ network: 'loopback', ranges: [], printers: [] });
  await expect(owner.post('/printers/scan', {})).rejects.toThrow('no private network to scan');
});

test("a lost printer is not mistaken for another of its model, nor for one of the restaurant's own", () => {
  const grill = { host: '10.0.0.5', port: 9100 };
  const at = (host: string, service = 'TM@one.local') => ({ name: 'TM', host, port: 9100, service });
  const follow = (advertised: ReturnType<typeof at>[]) =>
    newHostOf(grill, 'TM@one.local', advertised, [grill, { host: '10.0.0.6' }]);

  expect(follow([at('10.0.0.9')])).toBe('10.0.0.9');
  expect(follow([at('10.0.0.9', 'TM@two.local')])).toBeUndefined();
  expect(follow([at('10.0.0.6')])).toBeUndefined();
  expect(follow([at('10.0.0.8'), at('10.0.0.9')])).toBeUndefined();
});
