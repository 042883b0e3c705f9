import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { onlineBookingTexts } from '#back-office/texts/online-booking.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Switch } from '#back-office/ui/switch.tsx';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { MOST_PERIODS } from '#shared/api/booking-settings.ts';
import {
  minutesOpen,
  runsPastMidnight,
  USUAL_OPENING,
  WEEKDAYS,
  type Opening,
  type Weekday,
} from '#shared/time/opening-hours.ts';
import type { RulesProps } from './rule-fields.ts';
import styles from './online-booking.module.css';

const texts = onlineBookingTexts.hours;

function Remark({ period, stayMinutes }: { period: Opening; stayMinutes: number }): ReactNode {
  if (!period.opens || !period.closes) return null;
  if (minutesOpen(period) < stayMinutes) return <Badge tone="warn">{texts.tooShort}</Badge>;
  return runsPastMidnight(period) && <Badge>{texts.nextDay}</Badge>;
}

function Day({ form, day }: RulesProps & { day: Weekday }): ReactNode {
  const [periods, title, problem] = [form.values[day], texts.days[day], form.problem(day)];
  const set = (changed: Opening[]): void => form.set({ [day]: changed });
  const time = (period: Opening, index: number, end: keyof Opening): ReactNode => (
    <input
      type="time"
      name={day}
      aria-label={texts[end](title, index + 1)}
      aria-invalid={Boolean(problem)}
      value={period[end]}
      onChange={({ target }) => set(periods.with(index, { ...period, [end]: target.value }))}
    />
  );
  return (
    <li className={styles.day}>
      <div className={styles.name}>
        <Switch
          label={texts.openOn(title)}
          hideLabel
          checked={periods.length > 0}
          onChange={(isOpen) => set(isOpen ? [USUAL_OPENING] : [])}
        />
        {title}
      </div>
      <div className={styles.periods}>
        {periods.length === 0 && <p className={styles.none}>{texts.closed}</p>}
        {periods.map((period, index) => (
          <div key={index} className={styles.period}>
            {time(period, index, 'opens')}–{time(period, index, 'closes')}
            {periods.length > 1 && (
              <Button
                size="small"
                tone="quiet"
                icon={X}
                aria-label={texts.remove(title, index + 1)}
                onClick={() => set(periods.toSpliced(index, 1))}
              />
            )}
            <Remark period={period} stayMinutes={Number(form.values.stayMinutes)} />
          </div>
        ))}
        {problem && <Problem>{problem}</Problem>}
      </div>
      {periods.length > 0 && periods.length < MOST_PERIODS && (
        <Button
          className={styles.add}
          size="small"
          tone="quiet"
          icon={Plus}
          aria-label={texts.add(title)}
          onClick={() => set([...periods, { opens: '', closes: '' }])}
        />
      )}
    </li>
  );
}

export function OpeningHours({ form }: RulesProps): ReactNode {
  const copy = (): void => form.set(Object.fromEntries(WEEKDAYS.map((day) => [day, form.values.monday])));
  return (
    <Card title={texts.title} hint={texts.hint}>
      <ul>
        {WEEKDAYS.map((day) => (
          <Day key={day} {...{ form, day }} />
        ))}
      </ul>
      <div>
        <Button size="small" onClick={copy}>
          {texts.copy}
        </Button>
      </div>
    </Card>
  );
}
