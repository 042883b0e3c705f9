import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import type { Offer } from '#shared/api/booking.ts';
import { texts as pageTexts } from './texts.ts';
import { written } from './wall-clock.ts';
import styles from './booking-form.module.css';

const texts = pageTexts.when;
const WEEK = 7;

interface ChooseDayProps {
  offer: Offer;
  date: string;
  onChoose: (date: string) => void;
}

/** A week at a time. It follows the chosen date, until the guest leafs on. */
export function ChooseDay({ offer: { days, today }, date, onChoose }: ChooseDayProps): ReactNode {
  const [leafed, setLeafed] = useState({ from: date, by: 0 });
  if (leafed.from !== date) setLeafed({ from: date, by: 0 });
  const first = (Math.floor(days.findIndex((day) => day.date === date) / WEEK) + leafed.by) * WEEK;
  const week = days.slice(first, first + WEEK);

  const leaf = (by: -1 | 1): ReactNode => {
    const isEnd = !days[first + by * WEEK];
    return (
      <Button
        tone="quiet"
        icon={by < 0 ? ChevronLeft : ChevronRight}
        aria-label={by < 0 ? texts.earlier : texts.later}
        aria-disabled={isEnd}
        onClick={() => isEnd || setLeafed({ from: date, by: leafed.by + by })}
      />
    );
  };
  return (
    <div>
      <div className={styles.month}>
        <p aria-live="polite">{written.month(week[0]?.date ?? date)}</p>
        {leaf(-1)}
        {leaf(1)}
      </div>
      <div className={styles.days} role="radiogroup" aria-label={texts.days}>
        {week.map((day) => (
          <label key={day.date} className={styles.choice}>
            <input
              type="radio"
              name="day"
              aria-label={written.longDate(day.date)}
              checked={day.date === date}
              disabled={!day.isOpen}
              onChange={() => onChoose(day.date)}
            />
            <span>
              <small>{day.date === today ? texts.today : written.weekday(day.date)}</small>
              {written.dayOfMonth(day.date)}
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}
