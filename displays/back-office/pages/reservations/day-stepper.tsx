import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as z from 'zod';
import { useStore } from '#back-office/shell/store-context.ts';
import { reservationTexts } from '#back-office/texts/reservations.ts';
import { Button } from '#kit/ui/button.tsx';
import { addDays, type BusinessDay } from '#shared/time/business-day.ts';
import styles from './timeline.module.css';

const texts = reservationTexts.timeline;

// A year being typed passes through 0002, 0020 and 0202.
const wholeDay = z.iso.date().startsWith('2');

export function DayStepper({
  day,
  onChange,
}: {
  day: BusinessDay;
  onChange: (day: BusinessDay) => void;
}): ReactNode {
  const today = useStore().businessDay;
  const [halfTyped, setHalfTyped] = useState<string | null>(null);
  function type(typed: string): void {
    const isWhole = wholeDay.safeParse(typed).success;
    setHalfTyped(isWhole ? null : typed);
    if (isWhole) onChange(typed);
  }
  return (
    <div className={styles.stepper}>
      <Button
        size="small"
        icon={ChevronLeft}
        aria-label={texts.previous}
        onClick={() => onChange(addDays(day, -1))}
      />
      <input
        type="date"
        aria-label={texts.day}
        value={halfTyped ?? day}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setHalfTyped(null)}
      />
      <Button
        size="small"
        icon={ChevronRight}
        aria-label={texts.next}
        onClick={() => onChange(addDays(day, 1))}
      />
      <Button size="small" aria-disabled={day === today} onClick={() => onChange(today)}>
        {texts.today}
      </Button>
    </div>
  );
}
