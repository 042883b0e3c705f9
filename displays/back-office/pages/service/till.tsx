import type { ReactNode } from 'react';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { PLACES } from '#back-office/shell/places.ts';
import { shellTexts } from '#back-office/texts/shell.ts';
import { TillScreen } from '#pos/till-screen.tsx';
import { useCrossLink } from './use-cross-link.ts';

export default function Till(): ReactNode {
  usePageTitle(shellTexts.search.pos);
  return <TillScreen ordersLink={useCrossLink(PLACES.orders)} />;
}
