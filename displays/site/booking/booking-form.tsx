import { useRef, useState, type ReactNode } from 'react';
import { Refused } from '#kit/api/request.ts';
import { Button } from '#kit/ui/button.tsx';
import { Problem, SelectField, TextArea, TextField } from '#kit/ui/field.tsx';
import { bookingApi, type Offer } from '#shared/api/booking.ts';
import { LIMITS } from '#shared/api/fields.ts';
import {
  BOOKING_NOTES_LENGTH,
  BOOKING_PROBLEMS,
  bookingPhoneProblem,
} from '#shared/api/reservation-forms.ts';
import { slug } from '#site/shell/this-venue.ts';
import { problemOf, useAnswer } from '#site/shell/use-answer.ts';
import { bookingSender, type Booked } from './booking-sender.ts';
import { ChooseDay } from './choose-day.tsx';
import { ChooseTime } from './choose-time.tsx';
import { texts } from './texts.ts';
import { useSending } from './use-sending.ts';
import { written } from './wall-clock.ts';
import styles from './booking-form.module.css';

const { when, who } = texts;
const USUAL_PARTY = 2;

type Problems = Partial<Record<'time' | 'name' | 'phone' | 'notes' | 'form', string | null>>;

interface FieldProps {
  name: string;
  value: string;
  problem: string | null | undefined;
  onChange: (event: { target: { value: string } }) => void;
}

interface BookingFormProps {
  offer: Offer;
  onBooked: (booking: Booked) => void;
}

export function BookingForm({ offer, onBooked }: BookingFormProps): ReactNode {
  const { days, largestParty, phoneDigits } = offer;
  const [peopleCount, setPeopleCount] = useState(Math.min(USUAL_PARTY, largestParty));
  const [date, setDate] = useState(days.find(({ isOpen }) => isOpen)?.date ?? offer.today);
  const [wanted, setWanted] = useState<string>();
  const [typed, setTyped] = useState({ name: '', phone: '', notes: '' });
  const [problems, setProblems] = useState<Problems>({});
  const times = useAnswer(bookingApi.times, { slug, date, peopleCount });
  const time = times.state === 'answered' ? times.data.find((each) => each === wanted) : undefined;
  const { pending, send } = useSending();
  const form = useRef<HTMLFormElement>(null);
  const [book] = useState(bookingSender);

  /** Answers whether there were any. */
  function pointOut(found: Problems): boolean {
    setProblems(found);
    const first = Object.entries(found).find(([, problem]) => problem)?.[0];
    if (first) form.current?.querySelector<HTMLElement>(`[name="${first}"]`)?.focus();
    return Boolean(first);
  }

  function failed(error: unknown): void {
    if (!(error instanceof Refused)) setProblems({ form: who.noReply });
    else if (error.status !== 409) setProblems({ form: problemOf(error) });
    else {
      pointOut({ time: problemOf(error) });
      setWanted(undefined);
      if (times.state === 'answered') times.reload();
    }
  }

  function submit(): void {
    const isAmiss = pointOut({
      time: time ? null : when.noTime,
      name: typed.name.trim() ? null : BOOKING_PROBLEMS.noName,
      phone: bookingPhoneProblem(typed.phone.trim(), phoneDigits),
    });
    if (isAmiss || !time) return;
    send(() => book({ slug, time, peopleCount, ...typed }).then(onBooked), failed);
  }

  const field = (name: keyof typeof typed): FieldProps => ({
    name,
    value: typed[name],
    problem: problems[name],
    onChange({ target: { value } }) {
      setTyped((before) => ({ ...before, [name]: value }));
      setProblems((before) => ({ ...before, [name]: null }));
    },
  });

  return (
    <form
      ref={form}
      className={styles.form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <h2>{when.title}</h2>
      <div className={styles.pair}>
        <SelectField
          label={when.party}
          value={peopleCount}
          onChange={({ target }) => setPeopleCount(Number(target.value))}
        >
          {Array.from({ length: largestParty }, (_, index) => (
            <option key={index} value={index + 1}>
              {texts.guests(index + 1)}
            </option>
          ))}
        </SelectField>
        <SelectField label={when.date} value={date} onChange={({ target }) => setDate(target.value)}>
          {days.map((day) => (
            <option key={day.date} value={day.date} disabled={!day.isOpen}>
              {day.isOpen ? written.shortDate(day.date) : when.closed(written.shortDate(day.date))}
            </option>
          ))}
        </SelectField>
      </div>
      <ChooseDay offer={offer} date={date} onChoose={setDate} />
      <fieldset name="time" tabIndex={-1}>
        <legend>{when.times}</legend>
        {problems.time && <Problem>{problems.time}</Problem>}
        <ChooseTime
          {...{ times, date, peopleCount, time }}
          onChoose={(chosen) => {
            setWanted(chosen);
            setProblems((before) => ({ ...before, time: null }));
          }}
        />
        <p className={styles.hint}>{when.stay(offer.stayMinutes)}</p>
      </fieldset>

      <h2>{who.title}</h2>
      <div className={styles.contact}>
        <TextField
          label={who.name}
          autoComplete="name"
          required
          maxLength={LIMITS.title}
          {...field('name')}
        />
        <TextField
          type="tel"
          label={who.phone}
          hint={phoneDigits === 'any' ? undefined : who.digits(phoneDigits)}
          // With a country code, the browser's own filling would break the store's count of digits.
          autoComplete={phoneDigits === 'any' ? 'tel' : 'tel-national'}
          required
          {...field('phone')}
        />
      </div>
      <TextArea
        label={who.notes}
        placeholder={who.notesHint}
        rows={2}
        maxLength={BOOKING_NOTES_LENGTH}
        {...field('notes')}
      />
      {problems.form && <Problem>{problems.form}</Problem>}
      <Button type="submit" tone="primary" size="large" aria-disabled={pending}>
        {pending ? who.booking : who.book}
      </Button>
      <p className={styles.summary}>
        {time && [written.shortDate(time), written.time(time), texts.guests(peopleCount)].join(' · ')}
      </p>
    </form>
  );
}
