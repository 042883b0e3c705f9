import type { Cart, Line } from '../cart/cart.ts';
import { texts } from './texts.ts';

/** When a dish is served, and to whom. */
export type Serving = Pick<Line, 'course' | 'held' | 'seat'>;

/** A course is held or not as a whole. Until the waiter says otherwise, all but the first are. */
export function inCourse({ lines }: Cart, course: number | undefined): Pick<Serving, 'course' | 'held'> {
  if (course === undefined) return { course, held: undefined };
  return { course, held: lines.find((line) => line.course === course)?.held ?? course > 1 };
}

export function holdCourse(cart: Cart, course: number, held: boolean): Cart {
  return { ...cart, lines: cart.lines.map((line) => (line.course === course ? { ...line, held } : line)) };
}

/** Only a table has seats. */
export function withoutSeats(cart: Cart): Cart {
  return { ...cart, seat: undefined, lines: cart.lines.map((line) => ({ ...line, seat: undefined })) };
}

/** What leaves the restaurant goes all at once, and to no seat. */
export function withoutServing(cart: Cart): Cart {
  const lines = cart.lines.map((line) => ({ ...line, course: undefined, held: undefined }));
  return withoutSeats({ ...cart, course: undefined, lines });
}

/** ["Course 2", "Seat 3"] */
export function describeServing({ course, seat }: Serving): string[] {
  return [course ? texts.course.named(course) : [], seat ? texts.seat.named(seat) : []].flat();
}
