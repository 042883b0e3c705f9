import { Armchair, ArrowUpDown, Flame, Pause } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import { groupBy } from '#shared/group-by.ts';
import type { Line } from '../cart/cart.ts';
import type { PricedLine } from '../cart/price-cart.ts';
import { editCart } from '../checkout/checkout.ts';
import type { Open } from '../till/open-dialog.ts';
import { holdCourse } from './serving.ts';
import { texts } from './texts.ts';
import styles from './courses.module.css';

function CourseHead({ course, held }: { course: number; held: boolean }): ReactNode {
  return (
    <div className={styles.courseHead}>
      <h2>{texts.course.named(course)}</h2>
      <Button
        tone="quiet"
        icon={held ? Pause : Flame}
        className={held ? styles.held : undefined}
        aria-label={`${texts.course.named(course)}: ${held ? texts.course.held : texts.course.atOnce}`}
        onClick={() => editCart((cart) => holdCourse(cart, course, !held))}
      >
        {held ? texts.course.held : texts.course.atOnce}
      </Button>
    </div>
  );
}

interface CartCoursesProps {
  lines: readonly PricedLine[];
  children: (line: PricedLine) => ReactNode;
}

/** A cart's lines in the order they will be served. With no courses it is one plain list. */
export function CartCourses({ lines, children: draw }: CartCoursesProps): ReactNode {
  const courses = [...groupBy(lines, ({ line }) => line.course ?? 0)].sort(([a], [b]) => a - b);
  return courses.map(([course, inIt]) => (
    <Fragment key={course}>
      {course > 0 && <CourseHead course={course} held={inIt[0].line.held ?? false} />}
      <ul>{inIt.map(draw)}</ul>
    </Fragment>
  ));
}

/** For the last look before sending. */
export function HeldCourses({ lines }: { lines: readonly Line[] }): ReactNode {
  const held = new Set(lines.flatMap(({ course, held: isHeld }) => (isHeld && course ? course : [])));
  if (held.size === 0) return null;
  return (
    <p>
      <Badge tone="warn" icon={Pause}>
        {texts.course.heldBack([...held].sort((a, b) => a - b))}
      </Badge>
    </p>
  );
}

/** Shows a line's seat, and opens the way to another seat or course. */
export function MoveLineButton({ line, open }: { line: Line; open: Open }): ReactNode {
  const { key, title, seat } = line;
  return (
    <button
      type="button"
      className={styles.move}
      aria-label={[texts.line.move(title), seat ? texts.seat.named(seat) : []].flat().join(', ')}
      onClick={() => open({ name: 'moveLine', key })}
    >
      {seat ? <Armchair size={16} aria-hidden /> : <ArrowUpDown size={18} aria-hidden />}
      {seat}
    </button>
  );
}
