import { ArrowRightLeft, ListEnd } from 'lucide-react';
import type { MenuAction } from '#kit/aria/menu.tsx';
import type { OrderGroup } from '#shared/api/order.ts';
import { placeKey } from '#shared/orders/place.ts';
import type { Settings } from '../live.ts';
import { owes } from '../orders/group.ts';
import type { Open } from '../orders/orders-dialogs.tsx';
import { floorTexts } from './texts.ts';

/** Holds the party as the waiter saw it, so that the hub can tell if another has moved it since. */
export interface Moving {
  name: 'moveParty' | 'moveItems';
  party: OrderGroup;
}

export function moveActions(party: OrderGroup, { houseRules }: Settings, open: Open): MenuAction[] {
  if (!houseRules.moves || !placeKey(party)) return [];
  const action = (name: Moving['name']): MenuAction => ({
    label: floorTexts[name],
    icon: name === 'moveParty' ? ArrowRightLeft : ListEnd,
    onAction: () => open({ name, party }),
  });
  return [action('moveParty'), ...(owes(party) ? [action('moveItems')] : [])];
}
