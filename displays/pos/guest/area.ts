import * as z from 'zod';
import { create } from 'zustand';
import { stored } from '#kit/device/stored.ts';
import type { StoreTable } from '#shared/api/store.ts';
import { areaKey, areasOf } from '#shared/areas.ts';

const storedArea = stored('myarea', z.string());
const useRemembered = create<string | null>(storedArea.read);

/** Null means every area. */
export function chooseArea(area: string | null): void {
  storedArea.write(area);
  useRemembered.setState(area, true);
}

/** The store's areas, and the one this device works in if the store still has it. */
export function useArea(tables: readonly StoreTable[]): { areas: string[]; area: string | null } {
  const remembered = useRemembered();
  const areas = areasOf(tables);
  return { areas, area: areas.find((each) => areaKey(each) === areaKey(remembered ?? '')) ?? null };
}
