import type { Order } from '#shared/api/order.ts';
import { toMajor } from '#shared/money/money.ts';
import { priceBill } from '#shared/money/pricing.ts';
import { shareView } from '../bills/share-view.ts';
import { liveItems, type LoadedOrder } from './load-orders.ts';

/** The order as staff screens see it. */
export function orderView(order: LoadedOrder): Order {
  const { currency, table, customer } = order;
  return {
    id: order.id,
    date: order.placedAt,
    businessDay: order.businessDay,
    tokenNo: order.tokenNo,
    tokenLabel: order.tokenLabel,
    deliveryType: order.deliveryType,
    customerType: customer ? 'CUSTOMER' : 'WALKIN',
    customerId: customer?.phone ?? null,
    customerName: customer?.name ?? null,
    callName: order.callName,
    deliveryAddress: order.deliveryAddress,
    tableId: order.tableId,
    tableTitle: table?.title ?? null,
    floor: table?.floor ?? null,
    status: order.status,
    paymentStatus: order.paymentStatus,
    invoiceId: order.billId,
    readyAt: order.readyAt,
    currency,
    total: toMajor(priceBill(liveItems(order)).total, currency),
    revision: order.revision,
    rush: order.rush || undefined,
    calledAt: order.calledAt ?? undefined,
    guests: order.guests ?? undefined,
    tabId: order.tabId ?? undefined,
    splitFrom: order.splitFrom ?? undefined,
    waiterId: order.waiter?.id,
    waiterName: order.waiter?.name,
    shares: order.shares?.map((share) => shareView(share, order.id)),
    items: order.items.map((item) => ({
      id: item.id,
      orderId: order.id,
      itemId: item.menuItemId,
      itemTitle: item.title,
      variantId: item.variant?.id ?? null,
      variantTitle: item.variant?.title ?? null,
      variantPrice: item.variant && toMajor(item.variant.price, currency),
      addons: item.addons.map((addon) => ({ ...addon, price: toMajor(addon.price, currency) })),
      price: toMajor(item.unitPrice, currency),
      taxes: item.taxes,
      quantity: item.quantity,
      notes: item.notes,
      status: item.status,
      date: order.placedAt,
      noPreparation: item.noPreparation,
      cancelUnseen: item.unseenSince !== null,
      stationId: item.stationId ?? undefined,
      course: item.course ?? undefined,
      held: item.held || undefined,
      firedAt: item.firedAt ?? undefined,
      seat: item.seat ?? undefined,
      allergens: item.allergens.length > 0 ? item.allergens : undefined,
      discount: toMajor(item.discount, currency) || undefined,
      discountTitle: item.discountTitle ?? undefined,
      serviceThousandths: item.serviceThousandths || undefined,
    })),
  };
}
