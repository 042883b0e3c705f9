import { HandCoins, Printer, Split } from 'lucide-react';
import { call } from '#kit/api/call.ts';
import type { MenuAction } from '#kit/aria/menu.tsx';
import { billsApi } from '#shared/api/bills.ts';
import type { OrderGroup } from '#shared/api/order.ts';
import type { Settings } from '../live.ts';
import { keyOf, owes } from '../orders/group.ts';
import type { Open } from '../orders/orders-dialogs.tsx';
import { reportOutcome } from '../orders/report.ts';
import { printBill } from '../paper.ts';
import { leftToPay } from '../payment/left-to-pay.ts';
import { billTexts } from './texts.ts';

/** The next step at a table that is split or partly paid, whatever the house rules now say. */
export function sharesAction(group: OrderGroup, open: Open): MenuAction | null {
  if (!group.orders.some(({ shares }) => shares)) return null;
  return {
    label: billTexts.shares,
    icon: Split,
    onAction: () => open({ name: 'bill', groupKey: keyOf(group) }),
  };
}

export function billActions(group: OrderGroup, settings: Settings, open: Open): MenuAction[] {
  if (!owes(group)) return [];
  const { orderIds } = group;
  const print = { label: billTexts.print, icon: Printer, onAction: () => printBill({ orderIds }, settings) };
  const shares = sharesAction(group, open);
  if (shares) return [print, shares];

  const split = {
    label: billTexts.open,
    icon: Split,
    onAction: () => open({ name: 'split', groupKey: keyOf(group) }),
  };
  return settings.houseRules.splitBills ? [print, split] : [];
}

export function serviceActions(group: OrderGroup, settings: Settings): MenuAction[] {
  const { orders, orderIds, tableId } = group;
  if (!owes(group) || orders.some(({ shares }) => shares)) return [];
  const isCharged = Boolean(leftToPay(orders, settings.storeSettings.currency).service);
  const service = {
    label: isCharged ? billTexts.serviceOff : billTexts.serviceOn,
    icon: HandCoins,
    onAction: () => void reportOutcome(call(billsApi.setService, { orderIds, charged: !isCharged })),
  };
  return isCharged || (settings.houseRules.serviceRate > 0 && tableId) ? [service] : [];
}
