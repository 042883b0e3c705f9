import { randomUUID } from 'node:crypto';
import type { Json } from './client.ts';
import type { Owner } from './owner.ts';

/** Switches shifts on, and registers tills A and B. */
export async function withShifts(owner: Owner, rules: object = {}) {
  await owner.post('/settings/house-rules', { shifts: 'drawer', ...rules });
  const tillA: string = (await owner.post('/tills/register', {})).id;
  const tillB: string = (await owner.post('/tills/register', {})).id;
  const { paymentTypes, restaurantId } = await owner.get('/pos/init');
  const [cash, card] = paymentTypes.map(({ id }: Json) => id);
  return {
    ...{ tillA, tillB, cash, card },
    open: async (tillId: string, float: number, by = owner): Promise<string> => {
      return (await by.post('/shifts/open', { tillId, float })).id;
    },
    sell: async (itemId: string, tillId: string, paymentTypeId = cash, by = owner) => {
      const { orderId } = await by.send([itemId]);
      return { orderId, ...(await by.pay([orderId], { tillId, paymentTypeId })) };
    },
    close: (id: string, counted: number, details: object = {}, by = owner) =>
      by.post(`/shifts/${id}/close`, { counted, despiteLooseEnds: true, ...details }),
    /** Hands in 3.00 of cash that the till with this token's letter took while out of reach. */
    replay: async (menuItemId: string, tokenLabel: string, at: number, through = owner) => {
      const { user } = await owner.post('/auth/refresh-token');
      const soldAt = new Date(at).toISOString();
      const line = { menuItemId, title: 'Fries', unitPrice: 3, quantity: 1, variant: null, addons: [] };
      return through.post('/pos/replay-order', {
        ...{ orderId: randomUUID(), restaurantId, tokenLabel, soldAt, lastContactAt: soldAt },
        ...{ soldBy: user.user_id, currency: 'USD', deliveryType: 'takeaway', served: true },
        lines: [{ ...line, taxes: [], noPreparation: false }],
        payment: { type: paymentTypes[0], total: 3 },
      });
    },
  };
}
