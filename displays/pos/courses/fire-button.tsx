import { Flame } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call } from '#kit/api/call.ts';
import { Button } from '#kit/ui/button.tsx';
import { coursesApi } from '#shared/api/courses.ts';
import type { OrderGroup } from '#shared/api/order.ts';
import { reportOutcome } from '../orders/report.ts';
import { texts } from './texts.ts';
import styles from './courses.module.css';

/** Fires the table's next held course, in all its rounds. */
export function FireButton({ group: { orders, orderIds } }: { group: OrderGroup }): ReactNode {
  const [busy, setBusy] = useState(false);
  const held = orders.flatMap(({ items }) => items).filter((item) => item.held);
  if (held.length === 0) return null;
  const [course] = held.flatMap((item) => item.course ?? []).sort((a, b) => a - b);
  const fire = async (): Promise<void> => {
    setBusy(true);
    await reportOutcome(call(coursesApi.fire, { orderIds, course }));
    setBusy(false);
  };
  // A button of its own for each course, so that `ignoreStrayTaps` keeps a double tap from firing the next.
  return (
    <Button key={course} className={styles.fire} icon={Flame} disabled={busy} onClick={() => void fire()}>
      {course ? texts.course.fireCourse(course) : texts.course.fireRest}
    </Button>
  );
}
