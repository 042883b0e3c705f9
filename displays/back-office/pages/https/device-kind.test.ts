import { expect, test } from 'vitest';
import { deviceKindOf } from './device-kind.ts';

test.each([
  ['iPhone; CPU iPhone OS 17_5 like Mac OS X', 5, 'ipad'],
  ['Macintosh; Intel Mac OS X 10_15_7', 5, 'ipad'],
  ['Macintosh; Intel Mac OS X 10_15_7', 0, 'mac'],
  ['Linux; Android 10; K', 5, 'android'],
  ['X11; Linux x86_64', 10, 'android'],
  ['X11; Linux x86_64', 0, 'linux'],
  ['X11; CrOS x86_64 14541.0.0', 10, 'linux'],
  ['Windows NT 10.0; Win64; x64', 10, 'windows'],
])('a visitor on "%s" with %i touch points is shown the steps for %s', (system, maxTouchPoints, kind) => {
  expect(deviceKindOf({ userAgent: `Mozilla/5.0 (${system})`, maxTouchPoints })).toBe(kind);
});
