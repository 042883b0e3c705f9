import { BellRing, Check } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { useUser } from '#kit/api/session.ts';
import { chime, prepareSound } from '#kit/device/chime.ts';
import { Button } from '#kit/ui/button.tsx';
import { coursesApi } from '#shared/api/courses.ts';
import type { OrderGroup, OrderItem } from '#shared/api/order.ts';
import { groupOrders } from '#shared/orders/group-orders.ts';
import { live, type Settings } from '../live.ts';
import { useStaffAtTill } from '../lock/lock-store.ts';
import { keyOf, nameOf } from '../orders/group.ts';
import { reportOutcome } from '../orders/report.ts';
import { readyDishes } from './ready-dishes.ts';
import { texts } from './texts.ts';
import styles from './food-ready.module.css';

const BUZZ_MS = [200, 100, 200];
// A notice appears over the menu's last row, where a finger may already be on its way to a dish.
const SETTLE_MS = 700;

function nameDish({ quantity, itemTitle, seat }: OrderItem): string {
  return `${quantity}× ${itemTitle}${seat ? ` (${texts.seat.named(seat)})` : ''}`;
}

function Notice({ group, dishes }: { group: OrderGroup; dishes: OrderItem[] }): ReactNode {
  const [busy, setBusy] = useState(false);
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  const place = nameOf(group);
  const serve = (): void => {
    setBusy(true);
    const itemIds = dishes.map(({ id }) => id);
    void reportOutcome(call(coursesApi.serve, { itemIds })).then(() => setBusy(false));
  };
  return (
    <div className={styles.notice}>
      <BellRing size={20} aria-hidden />
      <p>
        <strong>{texts.ready.at(place)}</strong>
        <span className={styles.dishes}>
          {dishes.map((dish, index) => (
            <span key={dish.id}>
              {index > 0 && ', '}
              <bdi dir="ltr">{nameDish(dish)}</bdi>
            </span>
          ))}
        </span>
      </p>
      <Button
        icon={Check}
        aria-label={texts.ready.servedAt(place)}
        disabled={busy || !settled}
        onClick={serve}
      >
        {texts.ready.served}
      </Button>
    </div>
  );
}

function Notices({ waiterId, expo }: { waiterId: string; expo: boolean }): ReactNode {
  const mine = (live.useOrders() ?? []).filter((order) => order.waiterId === waiterId);

  // Only a change rings, so a reload shows what is still waiting and makes no sound.
  useEffect(() => {
    prepareSound();
    return live.onChange((order, before) => {
      if (order.waiterId !== waiterId) return;
      const known = before ? readyDishes(before, { expo }).map(({ id }) => id) : [];
      if (readyDishes(order, { expo }).every(({ id }) => known.includes(id))) return;
      chime('ready');
      if ('vibrate' in navigator) navigator.vibrate(BUZZ_MS);
    });
  }, [waiterId, expo]);

  return (
    <section className={styles.notices} aria-label={texts.ready.label} aria-live="polite">
      {groupOrders(mine).map((group) => {
        const dishes = group.orders.flatMap((order) => readyDishes(order, { expo }));
        return dishes.length > 0 && <Notice key={keyOf(group)} {...{ group, dishes }} />;
      })}
    </section>
  );
}

/** Tells whoever is at this till that food they rang is ready. A cafe has only its Ready tokens. */
export function FoodReady({ settings }: { settings: Settings }): ReactNode {
  const staff = useStaffAtTill();
  const user = useUser();
  const waiterId = staff?.id ?? user?.userId;
  const { courses, seats, tabs, expo } = settings.houseRules;
  const hasWaiters = courses || seats || tabs;
  return hasWaiters && waiterId && !settings.notSelling && <Notices {...{ waiterId, expo }} />;
}
