import { create } from 'zustand';
import type { MenuAction } from '#kit/aria/menu.tsx';

/** The way in, for a menu or a bar. Null unless the screen that is showing keeps shifts. */
export const useShiftEntry = create<Required<Pick<MenuAction, 'label' | 'icon' | 'onAction'>> | null>(
  () => null,
);
