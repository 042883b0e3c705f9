import type { Waiting } from '../outbox/entry.ts';

/** A dialog holds its own copy of its order, which the hub may take in while the dialog is open. */
export type WaitingDialog = { name: 'list' } | { name: 'slip' | 'pay'; entry: Waiting; fromList?: boolean };

const listeners = new Set<(dialog: WaitingDialog) => void>();

/** Opens on whichever of the till and Orders is showing. */
export function showWaiting(dialog: WaitingDialog): void {
  for (const listener of listeners) listener(dialog);
}

export function onShowWaiting(listener: (dialog: WaitingDialog) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
