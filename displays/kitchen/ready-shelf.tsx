import { BellRing, Check, Clock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { dayIfBefore } from '#kit/live/earlier-day.ts';
import { texts as kitTexts } from '#kit/texts.ts';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { useBox } from '#kit/ui/use-box.ts';
import type { Order } from '#shared/api/order.ts';
import { live } from './kitchen-feed.ts';
import { SteadyButton } from './steady-button.tsx';
import { tap, useUnanswered } from './taps.ts';
import { texts } from './texts.ts';
import { readyAmong } from './tickets.ts';
import styles from './ready-shelf.module.css';

const SLOT_EM = 8.6;

interface ReadyOrderProps {
  order: Order;
  earlierDay: string | null;
  slot: number;
  viewOnly: boolean;
}

function ReadyOrder({ order, earlierDay, slot, viewOnly }: ReadyOrderProps): ReactNode {
  const { isSending, waiting } = useUnanswered(order.id);
  const Mark = waiting ? Clock : Check;
  const whose = (
    <>
      <b className={styles.token}>{order.tokenLabel}</b>{' '}
      <span className={styles.whose}>
        {earlierDay}{' '}
        <bdi>{order.tableTitle ?? order.callName ?? kitTexts.deliveryTypes[order.deliveryType]}</bdi>
      </span>
    </>
  );
  if (viewOnly) return <p className={classes(styles.order, styles.watched)}>{whose}</p>;
  return (
    <SteadyButton
      className={classes(styles.order, waiting && styles.waiting)}
      stance={String(slot)}
      busy={isSending || waiting !== null}
      onTap={() => tap('collected', order.id, texts.token(order.tokenLabel, earlierDay))}
    >
      {whose}{' '}
      <span className={styles.collect}>
        <Mark size="1em" strokeWidth={3} aria-hidden /> {waiting ? texts.waiting : texts.collected}
      </span>
    </SteadyButton>
  );
}

interface ReadyShelfProps {
  fontSize: number;
  today: string | undefined;
  viewOnly: boolean;
}

/** Ready orders, longest waiting first. Always the same height, so that the tickets above never move for it. */
export function ReadyShelf({ fontSize, today, viewOnly }: ReadyShelfProps): ReactNode {
  const orders = live.useOrders() ?? [];
  const earlierDayOf = dayIfBefore(today);
  const ready = readyAmong(orders);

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
          <ReadyOrder key={order.id} earlierDay={earlierDayOf(order)} {...{ order, slot, viewOnly }} />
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
