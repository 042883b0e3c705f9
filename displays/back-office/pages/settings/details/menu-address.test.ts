import { expect, test } from 'vitest';
import { menuAtHub, menuInCloud } from './menu-address.ts';

const hub = { httpPort: 4400, localName: 'servery.local', addresses: ['192.0.2.7'], isLoopbackOnly: false };

test("a printed code holds an address that a guest's phone can open, or is known not to", () => {
  const at = (opened: string, addresses = hub.addresses) =>
    Object.values(menuAtHub('Ab', { ...hub, addresses }, new URL(opened)));

  expect(at('http://localhost:4400')).toEqual(['http://192.0.2.7:4400/m/Ab', 'wifi']);
  expect(at('https://servery.local:4443')).toEqual(['http://servery.local:4400/m/Ab', 'wifi']);
  expect(at('http://localhost:4400', [])).toEqual(['http://localhost:4400/m/Ab', 'computer']);
  expect(menuInCloud('Ab', 'https://cloud.example/')).toEqual({
    address: 'https://cloud.example/m/Ab',
    reach: 'anywhere',
  });
  expect(menuInCloud('Ab', 'http://127.0.0.1:4500').reach).toBe('computer');
});
