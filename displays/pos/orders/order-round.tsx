import { Ban, Check, Ellipsis, MapPin, Printer, Zap } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { ActionMenu, type MenuAction } from '#kit/aria/menu.tsx';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import { kitchenApi } from '#shared/api/kitchen.ts';
import type { Order } from '#shared/api/order.ts';
import { isStillToMake } from '#shared/orders/item-machine.ts';
import { orderCan } from '#shared/orders/order-machine.ts';
import { placeKey } from '#shared/orders/place.ts';
import { discountActions, refundActions, useMayAskManager } from '../discounts/actions.ts';
import type { Settings } from '../live.ts';
import { printReceipt, printToken, reprintTicket } from '../paper.ts';
import { timeOfDay } from '../store-time.ts';
import { texts } from '../texts.ts';
import { ItemRow } from './item-row.tsx';
import type { Open } from './orders-dialogs.tsx';
import { reportOutcome } from './report.ts';
import styles from './order-round.module.css';

interface OrderRoundProps {
  order: Order;
  settings: Settings;
  /** Set for an order from before today. */
  day: string | null;
  open: Open;
}

/** One order on a card: a table's round, or the whole of a takeaway. */
export function OrderRound({ order, settings, day, open }: OrderRoundProps): ReactNode {
  const manager = useMayAskManager(settings);
  const [collecting, setCollecting] = useState(false);
  const { id: orderId, invoiceId, paymentStatus } = order;
  const token = texts.token(order.tokenLabel);
  const paid = paymentStatus === 'paid';
  const viewOnly = Boolean(settings.notSelling);

  const actions: MenuAction[] = [
    {
      label: invoiceId ? texts.paper.receipt : texts.paper.bill,
      icon: Printer,
      onAction: () => printReceipt({ orderId, invoiceId }, settings),
    },
    { label: texts.paper.token, icon: Printer, onAction: () => printToken(orderId, settings) },
  ];
  if (settings.networkPrinters.kitchen) {
    actions.push({ label: texts.paper.ticket, icon: Printer, onAction: () => reprintTicket(orderId) });
  }
  if (settings.houseRules.kitchenTools && !viewOnly && order.items.some(isStillToMake)) {
    const onAction = (): void => void reportOutcome(call(kitchenApi.rush, { orderId, rush: !order.rush }));
    actions.push({ label: order.rush ? texts.orders.endRush : texts.orders.rush, icon: Zap, onAction });
  }
  if (order.tableId) actions.push(...discountActions(settings, token, [order]));
  actions.push(...refundActions(settings, order));
  if (manager && placeKey(order) && !viewOnly) {
    const onAction = (): void =>
      open({ name: 'cancel', target: { orderIds: [orderId] }, what: token, anyPaid: paid });
    actions.push({ label: texts.orders.cancelRound, icon: Ban, danger: true, onAction });
  }

  const collect = (): void => {
    setCollecting(true);
    void reportOutcome(call(kitchenApi.collect, { orderId })).then(() => setCollecting(false));
  };

  return (
    <div className={styles.round}>
      <div className={styles.head}>
        <div className={styles.facts}>
          <h3>{token}</h3>
          {day && <Badge tone="bad">{day}</Badge>}
          {order.rush && <Badge tone="bad">{texts.orders.rush}</Badge>}
          <span className={styles.time}>{timeOfDay(order.date, settings.storeSettings)}</span>
          <Badge tone={paid ? 'good' : 'warn'}>{texts.orders.paymentStatus[paymentStatus]}</Badge>
        </div>
        <ActionMenu label={texts.orders.moreFor(token)} actions={actions}>
          <Ellipsis size={20} aria-hidden />
        </ActionMenu>
      </div>
      {order.deliveryAddress && (
        <p className={styles.address}>
          <MapPin size={16} aria-hidden />
          <bdi>{order.deliveryAddress}</bdi>
        </p>
      )}
      <ul>
        {order.items.map((item) => (
          <ItemRow key={item.id} {...{ order, item, settings, paid, viewOnly, open }} />
        ))}
      </ul>
      {!viewOnly && orderCan(order, 'collect') && (
        <Button className={styles.collect} icon={Check} disabled={collecting} onClick={collect}>
          {texts.ready.collected}
        </Button>
      )}
    </div>
  );
}
