import { useEffect, type ReactNode } from 'react';
import { messageOf } from '#kit/api/request.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { formatMoney } from '#shared/money/money.ts';
import type { PricedCart } from '../cart/price-cart.ts';
import { HeldCourses } from '../courses/cart-courses.tsx';
import { showCustomer } from '../customer-display.ts';
import { SendAndDiscount } from '../discounts/send-and-discount.tsx';
import { describeGuest } from '../guest/describe-guest.ts';
import type { Shop } from '../live.ts';
import { useOutOfReach } from '../offline/reach.ts';
import { NotKept } from '../outbox/outbox.ts';
import { checkStorage, useOutbox } from '../outbox/till-outbox.ts';
import { BillSummary } from '../payment/bill-summary.tsx';
import { PaymentFields } from '../payment/payment-fields.tsx';
import { paymentOf, useTender } from '../payment/use-tender.ts';
import { texts } from '../texts.ts';
import { checkout, submitSale, useCheckout } from './checkout.ts';

function explain(refusal: unknown): string {
  if (!(refusal instanceof NotKept)) return messageOf(refusal);
  return refusal.unanswered ? texts.storage.unanswered : texts.storage.cannotSell;
}

/** The last look before an order goes, with its payment if it is paid now. */
export function CheckoutDialog({ shop, priced }: { shop: Shop; priced: PricedCart }): ReactNode {
  const { cart, intent, refusal } = useCheckout(({ context }) => context);
  const sending = useCheckout((snapshot) => snapshot.matches('sending'));
  const { bill, unsellable } = priced;
  const { currency, total } = bill;
  const tender = useTender(total, currency, shop);
  const { tendered, change, tip, rounding, total: taking } = tender;
  const paying = intent === 'pay';

  useEffect(() => {
    if (paying) showCustomer({ stage: 'paying', ...bill, tendered, change, tip, rounding, taking });
  }, [paying, bill, tendered, change, tip, rounding, taking]);

  useEffect(() => void checkStorage(bill), [bill]);
  const stores = useOutbox((view) => view.stores);
  const stranded = useOutOfReach() && !stores;

  const blocked = stranded || unsellable !== undefined || (paying && !tender.isReady);
  const submit = (): void => {
    if (blocked) return;
    submitSale(shop, paying ? paymentOf(tender) : null, priced.serviceThousandths);
  };
  const label = paying ? texts.checkout.pay(formatMoney(taking, currency)) : texts.checkout.send;
  const problem = unsellable ? texts.cart.fixFirst(unsellable.title) : refusal !== null && explain(refusal);

  return (
    <Dialog
      title={paying ? texts.checkout.payTitle : texts.checkout.sendTitle}
      width={paying ? 'wide' : 'regular'}
      onClose={sending ? undefined : () => checkout.send({ type: 'back' })}
      onSubmit={submit}
      footer={
        <>
          {paying && <SendAndDiscount shop={shop} disabled={sending || unsellable !== undefined} />}
          <Button type="submit" tone="primary" size="large" disabled={blocked} autoFocus>
            {sending ? texts.checkout.sending : label}
          </Button>
        </>
      }
    >
      {problem && <Problem>{problem}</Problem>}
      {!problem && !stores && (
        <Problem>{stranded ? texts.storage.cannotSell : texts.storage.needsHub}</Problem>
      )}
      <HeldCourses lines={cart.lines} />
      <BillSummary bill={bill} heading={describeGuest(cart, shop)}>
        {paying && <PaymentFields tender={tender} disabled={sending} />}
      </BillSummary>
    </Dialog>
  );
}
