import type { Share } from '#shared/api/order.ts';
import { billTexts } from './texts.ts';

export function nameOfShare(share: Share): string {
  return share.outOf > 1 ? billTexts.share(share) : billTexts.whole;
}
