import type { Owner } from '../support/owner.ts';

/** The same order, paid in cash as it is placed. */
export async function paidOrder(owner: Owner, order: object) {
  const orderIds = [(await owner.post('/pos/create-order', order)).orderId];
  const { subtotal, taxTotal, total } = await owner.post('/orders/complete-order-payment-summary', {
    orderIds,
  });
  await owner.post('/orders/cancel', { orderIds });
  const { paymentTypes } = await owner.get('/pos/init');
  return { ...order, netTotal: subtotal, taxTotal, total, paymentTypeId: paymentTypes[0].id };
}

/** Takes a paid order and hands it over, as a counter does. */
export async function serve(owner: Owner, paid: object) {
  const sale = await owner.post('/pos/create-order-and-invoice', paid);
  await owner.post('/orders/deliver-all', { orderIds: [sale.orderId] });
  return sale;
}
