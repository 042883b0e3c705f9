import { useEffect, useState, type ReactNode } from 'react';
import { groupOrders } from '#shared/orders/group-orders.ts';
import { live, type Settings } from '../live.ts';
import { keyOf, nameOf } from '../orders/group.ts';
import { OrdersDialogs, type OrdersDialog } from '../orders/orders-dialogs.tsx';
import { DiscountDialog } from './discount-dialog.tsx';

interface DiscountAndPayProps {
  orderId: string;
  settings: Settings;
  onClose: () => void;
}

/** For an order just sent from the counter. With or without a discount, its payment comes next. */
export function DiscountAndPay({ orderId, settings, onClose }: DiscountAndPayProps): ReactNode {
  const groups = groupOrders(live.useOrders()?.filter(({ id }) => id === orderId) ?? []);
  const [group] = groups;
  const [isPaying, setPaying] = useState(false);
  const [dialog, open] = useState<OrdersDialog | null>(null);
  useEffect(() => {
    if (isPaying && !dialog) onClose();
  }, [isPaying, dialog, onClose]);

  if (isPaying) return dialog && <OrdersDialogs {...{ dialog, groups, settings, open }} />;
  if (!group) return null;
  const pay = (): void => {
    setPaying(true);
    open({ name: 'pay', groupKey: keyOf(group) });
  };
  return <DiscountDialog what={nameOf(group)} orders={group.orders} onClose={pay} />;
}
