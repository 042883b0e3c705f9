import { Ban, BellRing, CheckCheck, ChevronDown, Flame, Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { ActionMenu, type MenuAction } from '#kit/aria/menu.tsx';
import { Badge } from '#kit/ui/badge.tsx';
import { classes } from '#kit/ui/classes.ts';
import type { Order, OrderItem } from '#shared/api/order.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { itemCan, stateOf } from '#shared/orders/item-machine.ts';
import { servingActions } from '../courses/actions.ts';
import { describeServing } from '../courses/serving.ts';
import { texts as courseTexts } from '../courses/texts.ts';
import { discountActions, useMayAskManager } from '../discounts/actions.ts';
import { ItemDiscount } from '../discounts/item-discount.tsx';
import type { Settings } from '../live.ts';
import { detailsOf } from '../payment/left-to-pay.ts';
import { texts } from '../texts.ts';
import type { Open } from './orders-dialogs.tsx';
import { reportOutcome } from './report.ts';
import styles from './order-round.module.css';

const TONES = {
  created: 'neutral',
  preparing: 'warn',
  completed: 'good',
  delivered: 'accent',
  cancelled: 'bad',
} as const;

const MOVES = [
  { status: 'preparing', icon: Flame },
  { status: 'completed', icon: BellRing },
  { status: 'delivered', icon: CheckCheck },
] as const;

interface ItemRowProps {
  order: Order;
  item: OrderItem;
  settings: Settings;
  paid: boolean;
  viewOnly: boolean;
  open: Open;
}

export function ItemRow({ order, item, settings, paid, viewOnly, open }: ItemRowProps): ReactNode {
  const rules = settings.houseRules;
  const manager = useMayAskManager(settings);
  const { id, itemTitle, quantity, notes } = item;
  const details = detailsOf(item).join(', ');
  const serving = describeServing(item).join(' · ');
  const statusName = item.held ? courseTexts.course.held : texts.orders.itemStatus[item.status];
  const badge = (
    <Badge tone={TONES[item.status]} icon={item.held ? Pause : undefined}>
      {statusName}
    </Badge>
  );

  const actions: MenuAction[] = MOVES.filter(({ status }) => itemCan(stateOf(item), `set.${status}`)).map(
    ({ status, icon }) => ({
      label: texts.orders.setItem[status],
      icon,
      disabled: status === item.status,
      onAction: () => void reportOutcome(call(ordersApi.setItemStatus, { id, status })),
    }),
  );
  // Fire leads a held item's menu.
  actions.splice(item.held ? 0 : actions.length, 0, ...servingActions(order, item, rules, open));
  actions.push(...discountActions(settings, itemTitle, [order], item));
  if (itemCan(item.status, 'set.cancelled') && (manager || !paid)) {
    const what = `${quantity}× ${itemTitle}`;
    const onAction = (): void => open({ name: 'cancel', target: { itemId: id }, what, anyPaid: paid });
    actions.push({ label: texts.orders.cancel, icon: Ban, danger: true, onAction });
  }

  return (
    <li className={classes(styles.item, item.status === 'cancelled' && styles.cancelled)}>
      <span className={styles.quantity}>{quantity}×</span>
      <span className={styles.dish}>
        <bdi>{itemTitle}</bdi>
        {details && <bdi className={styles.details}>{details}</bdi>}
        {serving && <span className={styles.details}>{serving}</span>}
        <ItemDiscount item={item} currency={order.currency} />
        {notes && <bdi className={styles.notes}>{notes}</bdi>}
      </span>
      {viewOnly || actions.length === 0 ? (
        badge
      ) : (
        <ActionMenu className={styles.status} label={`${itemTitle}: ${statusName}`} actions={actions}>
          {badge}
          <ChevronDown size={16} aria-hidden />
        </ActionMenu>
      )}
    </li>
  );
}
