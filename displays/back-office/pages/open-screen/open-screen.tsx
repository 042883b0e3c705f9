import type { ReactNode } from 'react';
import { SCREENS, type ScreenName } from '#back-office/screens/screen-list.ts';
import { Leave } from '#back-office/session/guards.tsx';
import { userMay, useUser } from '#kit/api/session.ts';

/** Each stand-alone screen checks the user's scopes itself. */
export function OpenScreen({ screen }: { screen: ScreenName }): ReactNode {
  return <Leave to={SCREENS[screen].path} />;
}

/** An account for a screen that guests can reach gets the board, which shows no names. */
export function OpenOrders(): ReactNode {
  const user = useUser();
  const boardOnly = userMay(user, ['ORDER_STATUS_DISPLAY']) && !userMay(user, SCREENS.orders.access);
  return <OpenScreen screen={boardOnly ? 'board' : 'orders'} />;
}
