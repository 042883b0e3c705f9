import { call } from '#kit/api/call.ts';
import { request } from '#kit/api/request.ts';
import { refreshSession } from '#kit/api/session.ts';
import { offlineSalesApi } from '#shared/api/offline-sales.ts';
import { posApi } from '#shared/api/pos.ts';
import { totalsInMajor } from '#shared/money/pricing.ts';
import { fromThisTill } from '../printers/this-till.ts';
import { failureOf } from './answers.ts';
import { billOf, replayOf } from './entry.ts';
import type { HubLine } from './outbox.ts';

export const hubLine: HubLine = {
  async place({ sale }) {
    const { orderId, deliveryType, customerType, customerId, tableId, callName, deliveryAddress, payment } =
      sale;
    const cart = sale.lines.map((line) => ({
      id: line.menuItemId,
      quantity: line.quantity,
      variant_id: line.variant?.id,
      addons_ids: line.addons.map(({ id }) => id),
      notes: line.notes,
      entered_price: line.enteredPrice,
      course: line.course,
      held: line.held,
      seat: line.seat,
    }));
    const order = {
      ...fromThisTill(),
      orderId,
      cart,
      deliveryType,
      customerType,
      customerId,
      tableId,
      tabId: sale.tabId,
      follows: sale.follows,
      callName,
      deliveryAddress,
      guests: sale.guests,
    };
    if (!payment) return { ...(await call(posApi.createOrder, order)), invoiceId: null };
    const { subtotal: netTotal, taxTotal, total } = totalsInMajor(billOf(sale), sale.currency);
    const tender = { paymentTypeId: payment.type?.id, tendered: payment.tendered, tip: payment.tip };
    return call(posApi.createPaidOrder, { ...order, ...tender, netTotal, taxTotal, total });
  },

  // With no Idempotency-Key: the same order is sent again with more in it once it has been paid.
  async replay(entry) {
    try {
      return await request(offlineSalesApi.replay, replayOf(entry));
    } catch (error) {
      if (failureOf(error).kind === 'barred') void refreshSession();
      throw error;
    }
  },
};
