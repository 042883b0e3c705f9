import { create } from 'zustand';

export type DialogName = 'quantities' | 'recall' | 'station' | 'soldOut';

interface Shown {
  dialog: DialogName | null;
  /** Null until someone has asked for the legend or put it away. The first key then brings it up. */
  legend: boolean | null;
}

/** What a button in the bar and a key can both bring up. */
export const useShown = create<Shown>(() => ({ dialog: null, legend: null }));

export function switchLegend(): void {
  useShown.setState(({ legend }) => ({ legend: !legend }));
}
