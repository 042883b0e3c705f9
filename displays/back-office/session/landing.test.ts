import { expect, test } from 'vitest';
import { returnAddress } from './landing.ts';

const hub = 'http://hub.test:4000';

test('signing in returns to the screen that asked for it', () => {
  expect(returnAddress('/customer/?till=A', hub)).toBe(`${hub}/customer/?till=A`);
});

test.each([
  null,
  '',
  'pos',
  '//',
  'https://other.test/',
  '//other.test',
  '/\\other.test',
  '/\t/other.test',
  'javascript:void 0',
])('signing in does not follow the link %j', (next) => expect(returnAddress(next, hub)).toBeNull());

test('a path that only looks like another site stays on the hub', () => {
  expect(returnAddress('/.//other.test', hub)).toBe(`${hub}//other.test`);
});
