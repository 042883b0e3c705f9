import { useEffect, type ReactNode } from 'react';
import type { TableInUse } from '#shared/api/pos.ts';
import { editCart, useCheckout } from '../checkout/checkout.ts';
import { live } from '../live.ts';
import { useOutbox } from '../outbox/till-outbox.ts';
import { guestsOf } from './choices.ts';
import { GuestsDialog } from './guests-dialog.tsx';

interface CountPartyProps {
  seated: readonly TableInUse[];
  /** The waiter asked to change it. */
  wanted: boolean;
  onClose: () => void;
}

/** Asks the size of the party when its table is first rung. A later round takes it from the earlier ones. */
export function CountParty({ seated, wanted, onClose }: CountPartyProps): ReactNode {
  const { tableId, guests } = useCheckout(({ context }) => context.cart);
  const waiting = (useOutbox((view) => view.waiting) ?? []).map(({ sale }) => sale);
  const rounds = [...(live.useOrders() ?? []), ...waiting].filter((round) => round.tableId === tableId);
  const known = guestsOf(rounds);
  const uncounted = tableId !== null && guests === undefined;

  useEffect(() => {
    if (uncounted && known) editCart((cart) => ({ ...cart, guests: known }));
  }, [uncounted, known]);

  if (!wanted && (!uncounted || known)) return null;
  const offered = guests ?? seated.find((table) => table.tableId === tableId)?.guests;
  const count = (counted: number | null): void => {
    editCart((cart) => ({ ...cart, guests: counted }));
    onClose();
  };
  return <GuestsDialog guests={offered} onChoose={count} onClose={() => count(offered ?? null)} />;
}
