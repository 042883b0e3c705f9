import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonLook } from '#kit/ui/button-look.ts';
import type { Piece } from './pack-columns.ts';
import { texts } from './texts.ts';
import { isUnseenCancellation, type Ticket } from './tickets.ts';

interface PageTurnProps {
  way: 'back' | 'on';
  /** What is off screen in that direction. */
  pieces: readonly Piece<Ticket>[];
  onTurn: () => void;
}

/** Says how many tickets are out of sight, and whether a cancellation is among them. */
export function PageTurn({ way, pieces, onTurn }: PageTurnProps): ReactNode {
  const waiting = pieces.filter(({ ticket }) => !ticket.leaving);
  const count = new Set(waiting.map(({ ticket }) => ticket)).size;
  if (count === 0) return null;
  const lines = waiting.flatMap(({ ticket, from, to }) => ticket.lines.slice(from, to));
  const cancelled = lines.filter(isUnseenCancellation).length;
  const tone = cancelled > 0 ? 'danger' : way === 'on' ? 'primary' : 'plain';
  return (
    <button type="button" className={buttonLook({ tone })} onClick={onTurn}>
      {way === 'back' && <ChevronLeft size="1.25em" aria-hidden />}
      <span>
        {way === 'back' ? texts.earlier(count) : texts.more(count)}
        {cancelled > 0 && ` · ${texts.cancelledAmong(cancelled)}`}
      </span>
      {way === 'on' && <ChevronRight size="1.25em" aria-hidden />}
    </button>
  );
}
