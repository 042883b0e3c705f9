import type { OrderItemRow } from '#core/db/tables.ts';

// Longer than this, the ticket was forgotten and cleared later.
export const LONGEST_PREP_MS = 2 * 60 * 60 * 1000;

export type TimedItem = Pick<OrderItemRow, 'firedAt' | 'completedAt' | 'noPreparation'>;

/** From when the kitchen was asked for a dish until it was marked complete. Null where that says nothing of cooking. */
export function prepMsOf(
  { firedAt, completedAt, noPreparation }: TimedItem,
  placedAt: number,
): number | null {
  const took = completedAt === null || noPreparation ? 0 : completedAt - (firedAt ?? placedAt);
  return took > 0 && took <= LONGEST_PREP_MS ? took : null;
}
