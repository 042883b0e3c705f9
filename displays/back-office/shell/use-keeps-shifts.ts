import type { SignedInUser } from '#shared/api/session.ts';
import { shiftBookApi } from '#shared/api/shifts.ts';
import { useRead } from '../api/use-read.ts';
import { isOpenTo, PLACES } from './places.ts';

/** Shifts are switched on, or once were. */
export function useKeepsShifts(user: SignedInUser): boolean {
  const asked = isOpenTo(user, PLACES.shifts) ? { perPage: 1 } : null;
  const { data } = useRead(shiftBookApi.list, asked, { topics: ['shifts', 'settings'] });
  return data !== undefined && (data.isOn || data.shifts.length > 0);
}
