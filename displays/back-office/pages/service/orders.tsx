import type { ReactNode } from 'react';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { PLACES } from '#back-office/shell/places.ts';
import { userMay, useUser } from '#kit/api/session.ts';
import { OrdersScreen } from '#pos/orders-screen.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { BoardScreen } from '#status-board/board-screen.tsx';
import { useCrossLink } from './use-cross-link.ts';

/** An account for a screen that guests can reach gets the board, which shows no names and writes nothing. */
export default function Orders(): ReactNode {
  usePageTitle(PLACES.orders.title);
  const user = useUser();
  const tillLink = useCrossLink(PLACES.pos);
  if (!userMay(user, SCREEN_SCOPES.orders)) return <BoardScreen />;
  return <OrdersScreen tillLink={userMay(user, PLACES.pos.access) ? tillLink : undefined} />;
}
