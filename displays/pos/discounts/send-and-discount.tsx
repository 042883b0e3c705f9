import { BadgePercent } from 'lucide-react';
import type { ReactNode } from 'react';
import { waitFor } from 'xstate';
import { Button } from '#kit/ui/button.tsx';
import { checkout, termsNow } from '../checkout/checkout.ts';
import type { Shop } from '../live.ts';
import { useOutOfReach } from '../offline/reach.ts';
import { waitingOrder } from '../outbox/till-outbox.ts';
import { adjust } from './adjustments.tsx';
import { texts } from './texts.ts';

/** The order goes first, unpaid. So no discount ever waits in an outbox, where the hub could not ask who allowed it. */
async function sendAndDiscount(shop: Shop): Promise<void> {
  const terms = termsNow(shop);
  if (!terms || !checkout.getSnapshot().matches('reviewing')) return;
  checkout.send({ type: 'submit', terms: { ...terms, payment: null } });
  const { sold } = (await waitFor(checkout, (snapshot) => !snapshot.matches('sending'))).context;
  if (sold && !waitingOrder(sold.orderId))
    adjust({ name: 'discountAndPay', orderId: sold.orderId, settings: shop });
}

export function SendAndDiscount({ shop, disabled }: { shop: Shop; disabled: boolean }): ReactNode {
  const needsHub = useOutOfReach();
  if (!shop.houseRules.discounts) return null;
  return (
    <Button
      size="large"
      icon={BadgePercent}
      disabled={disabled || needsHub}
      onClick={() => void sendAndDiscount(shop)}
    >
      {texts.discount.beforePaying}
    </Button>
  );
}
