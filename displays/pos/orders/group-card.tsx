import { Armchair, Ban, Beer, Bike, CheckCheck, ShoppingBag, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionMenu, type MenuAction } from '#kit/aria/menu.tsx';
import { texts as kitTexts } from '#kit/texts.ts';
import { Button } from '#kit/ui/button.tsx';
import type { Order, OrderGroup } from '#shared/api/order.ts';
import { formatMoney } from '#shared/money/money.ts';
import { placeKey } from '#shared/orders/place.ts';
import { billActions, serviceActions, sharesAction } from '../bills/actions.ts';
import { partyActions } from '../courses/actions.ts';
import { guestsOf } from '../courses/choices.ts';
import { FireButton } from '../courses/fire-button.tsx';
import { texts as courseTexts } from '../courses/texts.ts';
import { discountActions, useMayAskManager, writeOffActions } from '../discounts/actions.ts';
import { moveActions } from '../floor/move-actions.ts';
import type { Settings } from '../live.ts';
import { leftToPay } from '../payment/left-to-pay.ts';
import { timeSince } from '../store-time.ts';
import { texts } from '../texts.ts';
import { isDelivered, keyOf, nameOf, owes } from './group.ts';
import { OrderRound } from './order-round.tsx';
import type { Open } from './orders-dialogs.tsx';
import styles from './orders.module.css';

const ICONS = { dinein: Armchair, takeaway: ShoppingBag, delivery: Bike };

interface GroupCardProps {
  group: OrderGroup;
  settings: Settings;
  now: number;
  earlierDayOf: (order: Order) => string | null;
  open: Open;
}

export function GroupCard({ group, settings, now, earlierDayOf, open }: GroupCardProps): ReactNode {
  const manager = useMayAskManager(settings);
  const { orders, orderIds, tableId, tabId, floor } = group;
  const [first] = orders;
  if (!first) return null;

  const name = nameOf(group);
  const Icon = tabId ? Beer : ICONS[first.deliveryType];
  const unpaid = owes(group);
  const { total, currency } = leftToPay(orders, settings.storeSettings.currency);
  const guests = guestsOf(orders);
  const about = [
    tableId ? floor !== '-' && floor : !tabId && kitTexts.deliveryTypes[first.deliveryType],
    tabId ? first.customerName : (first.callName ?? first.customerName),
    guests && courseTexts.guests.count(guests),
    timeSince(first.date, now),
  ];

  const step = (dialog: 'pay' | 'payAndComplete' | 'complete'): MenuAction => ({
    label: texts.orders[dialog],
    icon: dialog === 'pay' ? Wallet : CheckCheck,
    onAction: () => open({ name: dialog, groupKey: keyOf(group) }),
  });
  const anyPaid = orders.some(({ paymentStatus }) => paymentStatus === 'paid');
  const cancel: MenuAction = {
    label: texts.orders.cancel,
    icon: Ban,
    danger: true,
    onAction: () => open({ name: 'cancel', target: { orderIds }, what: name, anyPaid }),
  };
  const close = step(unpaid ? 'payAndComplete' : 'complete');
  const actions = [
    close,
    ...(unpaid ? [step('pay')] : []),
    ...billActions(group, settings, open),
    ...moveActions(group, settings, open),
    ...partyActions(first, settings.houseRules, open),
    ...discountActions(settings, name, orders),
    ...serviceActions(group, settings),
    ...writeOffActions(settings, name, orders),
    ...(manager ? [cancel] : []),
  ];
  // Someone waiting for a takeaway pays before they have it.
  const next =
    sharesAction(group, open) ?? (unpaid && !placeKey(group) && !isDelivered(group) ? step('pay') : close);

  return (
    <article className={styles.card} aria-label={name}>
      <div className={styles.head}>
        <span className={styles.icon}>
          <Icon size={22} aria-hidden />
        </span>
        <div>
          <h2>{placeKey(group) ? name : texts.orders.noTable}</h2>
          <p>
            {about.filter(Boolean).map((fact, index) => (
              <span key={index}>
                {index > 0 && ' · '}
                <bdi>{fact}</bdi>
              </span>
            ))}
          </p>
        </div>
        {!settings.notSelling && <ActionMenu label={texts.orders.actionsFor(name)} actions={actions} />}
      </div>
      {orders.map((order) => (
        <OrderRound key={order.id} day={earlierDayOf(order)} {...{ order, settings, open }} />
      ))}
      {!settings.notSelling && <FireButton group={group} />}
      <div className={styles.foot}>
        {unpaid ? (
          <p>
            {texts.orders.toPay} <strong>{formatMoney(total, currency)}</strong>
          </p>
        ) : (
          <p>{texts.orders.nothingToPay}</p>
        )}
        {!settings.notSelling && (
          <Button tone={unpaid ? 'primary' : 'plain'} onClick={next.onAction}>
            {next.label}
          </Button>
        )}
      </div>
    </article>
  );
}
