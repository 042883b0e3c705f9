import { Flame } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { Button } from '#kit/ui/button.tsx';
import { coursesApi } from '#shared/api/courses.ts';
import type { OrderGroup } from '#shared/api/order.ts';
import { reportOutcome } from '../orders/report.ts';
import { texts } from './texts.ts';
import styles from './courses.module.css';

// The next course takes this one's place, and must not be fired by the second half of a double tap.
const REST_MS = 800;

/** Fires the table's next held course, in all its rounds. */
export function FireButton({ group: { orders, orderIds } }: { group: OrderGroup }): ReactNode {
  const [busy, setBusy] = useState(false);
  const held = orders.flatMap(({ items }) => items).filter((item) => item.held);
  if (held.length === 0) return null;
  const [course] = held.flatMap((item) => item.course ?? []).sort((a, b) => a - b);
  const fire = async (): Promise<void> => {
    setBusy(true);
    await reportOutcome(call(coursesApi.fire, { orderIds, course }));
    setTimeout(() => setBusy(false), REST_MS);
  };
  return (
    <Button className={styles.fire} icon={Flame} disabled={busy} onClick={() => void fire()}>
      {course ? texts.course.fireCourse(course) : texts.course.fireRest}
    </Button>
  );
}
