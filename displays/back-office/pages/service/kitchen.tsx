import type { ReactNode } from 'react';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { PLACES } from '#back-office/shell/places.ts';
import { KitchenScreen } from '#kitchen/kitchen-screen.tsx';

export default function Kitchen(): ReactNode {
  usePageTitle(PLACES.kitchen.title);
  return <KitchenScreen />;
}
