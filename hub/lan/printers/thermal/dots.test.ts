import { expect, test } from 'vitest';
import { rasterCommand } from './dots.ts';

test('a picture whose dots spell the drawer pulse does not send it', () => {
  const spelt = [0x10, 0x14, 0x01, 0x00, 0x10, 0xff];
  const command = rasterCommand(48, 1, (dot) => Boolean((spelt[dot >> 3] ?? 0) & (0x80 >> (dot & 7))));
  expect([...command.subarray(8)]).toEqual([0x08, 0x14, 0x01, 0x00, 0x10, 0xff]);
});
