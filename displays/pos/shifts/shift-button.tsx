import type { ReactNode } from 'react';
import { BarButton } from '../frame/screen.tsx';
import { useShiftEntry } from './entry.ts';

/** For a screen inside the back office, which has no account menu of its own. */
export function ShiftButton(): ReactNode {
  const entry = useShiftEntry();
  return entry && <BarButton icon={entry.icon} label={entry.label} onClick={entry.onAction} />;
}
