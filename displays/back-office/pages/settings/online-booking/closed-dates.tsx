import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatDay } from '#back-office/shell/store-context.ts';
import { onlineBookingTexts } from '#back-office/texts/online-booking.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Button } from '#kit/ui/button.tsx';
import { TextField } from '#kit/ui/field.tsx';
import { bookingRules } from '#shared/api/booking-settings.ts';
import type { RulesProps } from './rule-fields.ts';
import styles from './online-booking.module.css';

const texts = onlineBookingTexts.closed;

export function ClosedDates({ form }: RulesProps): ReactNode {
  const [date, setDate] = useState('');
  const [problem, setProblem] = useState<string>();
  const { closedDates } = form.values;

  function add(): void {
    if (!date) return;
    const { data, error } = bookingRules.shape.closedDates.safeParse([...closedDates, date]);
    setProblem(error?.issues[0]?.message);
    if (!data) return;
    form.set({ closedDates: data });
    setDate('');
  }

  return (
    <Card title={texts.title} hint={texts.hint}>
      <div className={styles.newDate}>
        <TextField
          type="date"
          label={texts.date}
          value={date}
          problem={problem}
          onChange={({ target }) => setDate(target.value)}
          // A date that was chosen and never added would be taken for saved.
          onBlur={add}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add();
          }}
        />
        <Button onClick={add}>{texts.add}</Button>
      </div>
      {closedDates.length === 0 ? (
        <p className={styles.none}>{texts.none}</p>
      ) : (
        <ul className={styles.dates}>
          {closedDates.map((closed) => (
            <li key={closed}>
              {formatDay(closed)}
              <Button
                size="small"
                tone="quiet"
                icon={X}
                aria-label={texts.remove(formatDay(closed))}
                onClick={() => form.set({ closedDates: closedDates.filter((each) => each !== closed) })}
              />
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
