import { BellRing, Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { call } from '#kit/api/call.ts';
import { messageOf } from '#kit/api/request.ts';
import { dayIfBefore } from '#kit/live/earlier-day.ts';
import { useScreenSettings } from '#kit/live/screen-settings.ts';
import { classes } from '#kit/ui/classes.ts';
import { kitchenApi } from '#shared/api/kitchen.ts';
import type { Order } from '#shared/api/order.ts';
import { orderCan } from '#shared/orders/order-machine.ts';
import { placeKey } from '#shared/orders/place.ts';
import { live } from '../live.ts';
import { texts } from '../texts.ts';
import styles from './ready-tokens.module.css';

function ReadyToken({ order, day }: { order: Order; day: string | null }): ReactNode {
  const [busy, setBusy] = useState(false);
  const collect = (): void => {
    setBusy(true);
    call(kitchenApi.collect, { orderId: order.id })
      .catch((error: unknown) => toast.error(messageOf(error, texts.requestFailed)))
      .finally(() => setBusy(false));
  };
  // A table or tab pays at the end; anyone else is about to walk out with the food.
  const owes = order.paymentStatus === 'pending' && !placeKey(order);
  const about = [day, owes && texts.ready.unpaid, order.tableTitle ?? order.callName ?? order.customerName]
    .filter(Boolean)
    .join(' · ');
  return (
    <button
      type="button"
      className={classes(styles.token, owes && styles.owes)}
      aria-label={[texts.token(order.tokenLabel), texts.ready.collected, about].filter(Boolean).join(', ')}
      disabled={busy}
      onClick={collect}
    >
      <strong>{order.tokenLabel}</strong>
      <span>
        <span className={styles.action}>
          <Check size={16} strokeWidth={3} aria-hidden />
          {texts.ready.collected}
        </span>
        {about && <small>{about}</small>}
      </span>
    </button>
  );
}

/** In the order they became ready, so that a new one never moves the rest. */
export function ReadyTokens(): ReactNode {
  const orders = live.useOrders() ?? [];
  const earlierDayOf = dayIfBefore(useScreenSettings(live)?.businessDay);
  const ready = orders
    .filter((order) => order.readyAt !== null && orderCan(order, 'collect'))
    .sort((a, b) => (a.readyAt ?? 0) - (b.readyAt ?? 0));
  return (
    <section
      className={classes(styles.strip, ready.length === 0 && styles.idle)}
      aria-label={texts.ready.label}
    >
      <h2>
        <BellRing size={18} aria-hidden />
        {texts.ready.label}
      </h2>
      <div className={styles.tokens}>
        {ready.length === 0 && <p>{texts.ready.none}</p>}
        {ready.map((order) => (
          <ReadyToken key={order.id} order={order} day={earlierDayOf(order)} />
        ))}
      </div>
    </section>
  );
}
