import { ClipboardCheck, RefreshCw, Store, TriangleAlert, Undo2 } from 'lucide-react';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { chime, prepareSound, useSoundBlocked } from '#kit/device/chime.ts';
import { ViewOnly } from '#kit/hub-link/view-only.tsx';
import { dayIfBefore } from '#kit/live/earlier-day.ts';
import { useScreenSettings } from '#kit/live/screen-settings.ts';
import { texts as kitTexts } from '#kit/texts.ts';
import { Loading, Placard } from '#kit/ui/placard.tsx';
import { groupOrders } from '#shared/orders/group-orders.ts';
import { FoodReady } from './courses/food-ready.tsx';
import { useTill } from './customer-display.ts';
import { mayAdjust } from './discounts/actions.ts';
import { adjust } from './discounts/adjustments.tsx';
import { BarButton, BarLink, Screen, TopBar, type CrossLink } from './frame/screen.tsx';
import { live, READ_SETTINGS } from './live.ts';
import { useOutOfReach } from './offline/reach.ts';
import { useLastKnown } from './offline/use-last-known.ts';
import { GroupCard } from './orders/group-card.tsx';
import { keyOf } from './orders/group.ts';
import { useInterruptedPayment } from './orders/kept-payment.ts';
import { OrdersDialogs, type OrdersDialog } from './orders/orders-dialogs.tsx';
import { report, useReport } from './orders/report.ts';
import { texts as refundTexts } from './refunds/texts.ts';
import { ShiftButton } from './shifts/shift-button.tsx';
import { Shifts } from './shifts/shifts.tsx';
import { useMinuteClock } from './store-time.ts';
import { texts } from './texts.ts';
import styles from './orders/orders.module.css';

interface OrdersScreenProps {
  /** Left out for a user who may not sell. */
  tillLink?: CrossLink;
  /** Ends the top bar, where the screen has no shell around it. */
  account?: ReactNode;
}

export function OrdersScreen({ tillLink, account = <ShiftButton /> }: OrdersScreenProps): ReactNode {
  const { data: settings, error, reread } = useLastKnown(READ_SETTINGS);
  const orders = live.useOrders();
  const lost = useOutOfReach();
  const [dialog, open] = useState<OrdersDialog | null>(null);
  const now = useMinuteClock();
  const reported = useReport();
  const soundBlocked = useSoundBlocked();
  useTill();
  useInterruptedPayment(useCallback((paid) => open({ name: 'paid', paid }), []));

  useEffect(() => {
    prepareSound();
    return live.onChange(
      (order, before) => !before && !order.splitFrom && order.status === 'open' && chime('ticket'),
    );
  }, []);

  const refresh = (): void => {
    reread();
    live.reload().then(
      () => report(texts.orders.loaded),
      () => toast.error(texts.orders.loadFailed),
    );
  };

  const groups = groupOrders(orders ?? []);
  const earlierDayOf = dayIfBefore(useScreenSettings(live)?.businessDay);
  let body: ReactNode;
  if (!orders || !settings) {
    const failed = lost || error !== null;
    body = failed ? (
      <Placard
        icon={TriangleAlert}
        title={texts.orders.loadFailed}
        text={lost ? texts.orders.needsHub : kitTexts.keepsTrying}
      />
    ) : (
      <Loading />
    );
  } else if (groups.length === 0) {
    body = <Placard icon={ClipboardCheck} title={texts.orders.emptyTitle} text={texts.orders.empty} />;
  } else {
    body = (
      <div className={styles.cards}>
        {groups.map((group) => (
          <GroupCard key={keyOf(group)} {...{ group, settings, now, earlierDayOf, open }} />
        ))}
      </div>
    );
  }

  const standing = soundBlocked ? kitTexts.soundBlocked : orders && texts.orders.count(orders.length);
  return (
    <Screen closed={Boolean(settings?.notSelling)}>
      {settings?.notSelling === 'hubIsLinked' && <ViewOnly why={settings.notSelling} />}
      <Shifts settings={settings} />
      <TopBar title={texts.orders.title} note={reported ?? standing}>
        {settings && mayAdjust(settings) && (
          <BarButton
            icon={Undo2}
            label={refundTexts.open}
            disabled={lost}
            onClick={() => adjust({ name: 'findSale', settings })}
          />
        )}
        <BarButton icon={RefreshCw} label={texts.orders.refresh} onClick={refresh} />
        {tillLink && <BarLink icon={Store} label={texts.orders.till} to={tillLink} />}
        {account}
      </TopBar>
      {body}
      {settings && <FoodReady settings={settings} />}
      {dialog && settings && <OrdersDialogs {...{ dialog, groups, settings, open }} />}
    </Screen>
  );
}
