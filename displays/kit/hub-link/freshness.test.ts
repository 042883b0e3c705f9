import { expect, test } from 'vitest';
import { freshnessOf } from './freshness.ts';

test.each([
  ['online with nothing left to send', { online: true, hasMore: false }, 'live'],
  ['sending what it sold while away', { online: true, hasMore: true }, 'catchingUp'],
  ['cut off halfway through', { online: false, hasMore: true }, 'stale'],
  ['cut off while up to date', { online: false, hasMore: false }, 'stale'],
])("the cloud's figures, with a hub that is %s", (_, hub, freshness) => {
  expect(freshnessOf(hub)).toBe(freshness);
});
