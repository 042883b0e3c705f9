import type { Waiting } from '../outbox/entry.ts';
import { texts } from '../texts.ts';

/** What staff must know about an order that waits. */
export function standingOf({ sale, trouble, unanswered }: Waiting): string {
  const { standing } = texts.waiting;
  if (trouble?.setAside) return standing.refused(trouble.message);
  if (sale.served) return standing.served;
  return unanswered ? standing.unanswered : standing.unsent;
}
