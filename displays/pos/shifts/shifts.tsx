import { lazy, Suspense, type ReactNode } from 'react';
import type { Settings } from '../live.ts';
import { useStaffAtTill } from '../lock/lock-store.ts';

const ShiftDesk = lazy(() => import('./shift-desk.tsx'));

/** It starts afresh for each person at the till, so that nobody finds another's count or report on show. */
export function Shifts({ settings }: { settings: Settings | null }): ReactNode {
  const staff = useStaffAtTill();
  if (!settings || settings.houseRules.shifts === 'off' || settings.notSelling) return null;
  return (
    <Suspense>
      <ShiftDesk key={staff?.id} settings={settings} />
    </Suspense>
  );
}
