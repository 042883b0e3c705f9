import { BellRing, Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { dayIfBefore } from '#kit/live/earlier-day.ts';
import { texts as kitTexts } from '#kit/texts.ts';
import { Button } from '#kit/ui/button.tsx';
import { useBox } from '#kit/ui/use-box.ts';
import { kitchenApi } from '#shared/api/kitchen.ts';
import { orderCan } from '#shared/orders/order-machine.ts';
import { live } from './kitchen-feed.ts';
import { SteadyButton } from './steady-button.tsx';
import { texts } from './texts.ts';
import styles from './ready-shelf.module.css';

const SLOT_EM = 8.6;

/** Ready orders, longest waiting first. Always the same height, so that the tickets above never move for it. */
export function ReadyShelf({ fontSize, today }: { fontSize: number; today: string | undefined }): ReactNode {
  const orders = live.useOrders() ?? [];
  const earlierDayOf = dayIfBefore(today);
  const ready = orders
    .filter((order) => order.readyAt !== null && orderCan(order, 'collect'))
    .sort((a, b) => Number(a.readyAt) - Number(b.readyAt) || a.tokenNo - b.tokenNo);

  const [ref, box] = useBox();
  const slots = Math.max(2, Math.floor((box?.width ?? 0) / (SLOT_EM * fontSize)));
  const perPage = ready.length > slots ? slots - 1 : slots;
  const [asked, setAsked] = useState(0);
  if (asked > 0 && (asked >= ready.length || ready.length <= slots)) setAsked(0);
  const after = ready.length - asked - perPage;

  return (
    <section className={styles.shelf} aria-label={texts.ready}>
      <h2 className={styles.heading}>
        <BellRing size="1.1em" aria-hidden />
        <span>{texts.ready}</span>
      </h2>
      <div
        ref={ref}
        className={styles.slots}
        style={{ gridTemplateColumns: `repeat(${slots}, minmax(0, 1fr))` }}
      >
        {ready.length === 0 && <p className={styles.none}>{texts.noneReady}</p>}
        {ready.slice(asked, asked + perPage).map((order, slot) => (
          <SteadyButton
            key={order.id}
            className={styles.order}
            stance={String(slot)}
            send={() => call(kitchenApi.collect, { orderId: order.id })}
          >
            <b className={styles.token}>{order.tokenLabel}</b>{' '}
            <span className={styles.whose}>
              {earlierDayOf(order)}{' '}
              <bdi>{order.tableTitle ?? order.callName ?? kitTexts.deliveryTypes[order.deliveryType]}</bdi>
            </span>{' '}
            <span className={styles.collect}>
              <Check size="1em" strokeWidth={3} aria-hidden /> {texts.collected}
            </span>
          </SteadyButton>
        ))}
        {ready.length > slots && (
          <Button className={styles.more} onClick={() => setAsked(after > 0 ? asked + perPage : 0)}>
            {after > 0 ? texts.moreReady(after) : texts.backToFirst}
          </Button>
        )}
      </div>
    </section>
  );
}
