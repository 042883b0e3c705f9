import { useState, type ReactNode } from 'react';
import { request } from '#kit/api/request.ts';
import { Button } from '#kit/ui/button.tsx';
import { TextField } from '#kit/ui/field.tsx';
import { bookingApi, type GuestBooking } from '#shared/api/booking.ts';
import { slug } from '#site/shell/this-venue.ts';
import { problemOf } from '#site/shell/use-answer.ts';
import { texts as pageTexts } from './texts.ts';
import { useSending } from './use-sending.ts';
import styles from './booking-page.module.css';

const texts = pageTexts.lookUp;
const LONGEST = 20;

export function LookUp({ onFound }: { onFound: (booking: GuestBooking) => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const { pending, send } = useSending();

  function lookUp(): void {
    const code = typed.replace(/\W/g, '');
    setProblem(code ? null : texts.noCode);
    if (!code) return;
    send(
      () => request(bookingApi.lookUp, { slug, code }).then(onFound),
      (error) => setProblem(problemOf(error)),
    );
  }

  return (
    <section>
      <h2>{texts.title}</h2>
      <form
        className={styles.lookUp}
        onSubmit={(event) => {
          event.preventDefault();
          lookUp();
        }}
      >
        <TextField
          label={texts.code}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          maxLength={LONGEST}
          value={typed}
          problem={problem}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" aria-disabled={pending}>
          {texts.find}
        </Button>
      </form>
    </section>
  );
}
