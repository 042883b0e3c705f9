import { CircleUserRound } from 'lucide-react';
import { Activity, lazy, startTransition, Suspense, useEffect, useState, type ReactNode } from 'react';
import { userMay, useUser } from '#kit/api/session.ts';
import { Button } from '#kit/ui/button.tsx';
import { Loading } from '#kit/ui/placard.tsx';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { live } from '../live.ts';
import { LockButton } from '../lock/lock-button.tsx';
import { useStaffAtTill } from '../lock/lock-store.ts';
import { TillLock } from '../lock/till-lock.tsx';
import { texts } from '../texts.ts';
import { TillScreen } from '../till-screen.tsx';
import type { CrossLink } from './screen.tsx';

const TILL_PATH = '/pos/';
const ORDERS_PATH = '/pos/orders';

const AccountMenu = lazy(() => import('./account-menu.tsx'));
const OrdersScreen = lazy(async () => ({ default: (await import('../orders-screen.tsx')).OrdersScreen }));

const account = (
  <>
    <LockButton />
    <Suspense
      fallback={<Button tone="quiet" icon={CircleUserRound} aria-label={texts.account.label} disabled />}
    >
      <AccountMenu />
    </Suspense>
  </>
);

const isAtOrders = (): boolean => location.pathname.toLowerCase().startsWith(ORDERS_PATH);

function Screens({ maySell }: { maySell: boolean }): ReactNode {
  const [atOrders, setAtOrders] = useState(isAtOrders);
  const showOrders = atOrders || !maySell;

  useEffect(() => live.hold(), []);
  useEffect(() => {
    const follow = (): void => setAtOrders(isAtOrders());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  useEffect(() => {
    document.title = showOrders ? texts.orders.title : texts.till.title;
  }, [showOrders]);

  const linkTo = (href: string): CrossLink => ({
    href,
    follow() {
      history.pushState(null, '', href);
      startTransition(() => setAtOrders(isAtOrders()));
    },
  });

  // The screen that is not showing keeps what it has read, and Orders is fetched before it is asked for,
  // so that both still open while the hub is away.
  return (
    <main style={{ height: '100%' }}>
      {maySell && (
        <Activity mode={showOrders ? 'hidden' : 'visible'}>
          <TillScreen ordersLink={linkTo(ORDERS_PATH)} account={account} />
        </Activity>
      )}
      <Activity mode={showOrders ? 'visible' : 'hidden'}>
        <Suspense fallback={<Loading />}>
          <OrdersScreen tillLink={maySell ? linkTo(TILL_PATH) : undefined} account={account} />
        </Suspense>
      </Activity>
      <TillLock />
    </main>
  );
}

/** The till and Orders as an app of their own, each for those who may use it. */
export function StandAlone(): ReactNode {
  const user = useUser();
  const maySell = useStaffAtTill()?.maySell ?? userMay(user, SCREEN_SCOPES.till);
  const boardOnly = !userMay(user, SCREEN_SCOPES.orders);
  useEffect(() => {
    if (boardOnly) location.replace('/board/');
  }, [boardOnly]);
  return boardOnly ? <Loading /> : <Screens maySell={maySell} />;
}
