import { create } from 'zustand';
import type { Ticket } from './tickets.ts';

interface Wall {
  /** A new object at every asking, which puts off the return to the first page. */
  asked: { page: number };
  /** The key of the ticket that the keyboard acts on. The page follows it. */
  selected: string | null;
}

export const useWall = create<Wall>(() => ({ asked: { page: 0 }, selected: null }));

export function turnTo(page: number): void {
  useWall.setState({ asked: { page }, selected: null });
}

interface OnShow {
  page: number;
  lastPage: number;
  /** The tickets that begin on this page. */
  onPage: readonly Ticket[];
}

/** What the wall has drawn, for the keyboard to choose from. */
export const useOnShow = create<OnShow>(() => ({ page: 0, lastPage: 0, onPage: [] }));
