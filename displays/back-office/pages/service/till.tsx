import type { ReactNode } from 'react';
import { askTillBeforeUpgrading } from '#back-office/follow-upgrades.ts';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { PLACES } from '#back-office/shell/places.ts';
import { shellTexts } from '#back-office/texts/shell.ts';
import { isBetweenSales } from '#pos/checkout/checkout.ts';
import { TillScreen } from '#pos/till-screen.tsx';
import { useCrossLink } from './use-cross-link.ts';

askTillBeforeUpgrading(isBetweenSales);
// Fetched now, so that it still opens once the hub is out of reach.
import('./orders.tsx').catch(() => undefined);

export default function Till(): ReactNode {
  usePageTitle(shellTexts.search.pos);
  return <TillScreen ordersLink={useCrossLink(PLACES.orders)} />;
}
