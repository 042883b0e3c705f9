import type { ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { texts as siteTexts } from '#site/shell/texts.ts';
import { problemOf, type Answer } from '#site/shell/use-answer.ts';
import { texts as pageTexts } from './texts.ts';
import { written } from './wall-clock.ts';
import styles from './booking-form.module.css';

const texts = pageTexts.when;

interface ChooseTimeProps {
  times: Answer<string[]>;
  date: string;
  peopleCount: number;
  time: string | undefined;
  onChoose: (time: string) => void;
}

export function ChooseTime({ times, date, peopleCount, time, onChoose }: ChooseTimeProps): ReactNode {
  if (times.state === 'failed') {
    return (
      <div className={styles.noTimes}>
        <Problem>{problemOf(times.error)}</Problem>
        <Button onClick={times.retry}>{siteTexts.retry}</Button>
      </div>
    );
  }
  if (times.state === 'loading' || times.data.length === 0) {
    return (
      <p className={styles.noTimes} role="status">
        {times.state === 'loading' ? texts.looking : texts.none(peopleCount)}
      </p>
    );
  }
  return (
    <div className={styles.times}>
      {times.data.map((each) => (
        <label key={each} className={styles.choice}>
          <input type="radio" name="hour" checked={each === time} onChange={() => onChoose(each)} />
          <span>
            {written.time(each)} {!each.startsWith(date) && <small>{written.weekday(each)}</small>}
          </span>
        </label>
      ))}
    </div>
  );
}
