import { Delete } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { messageOf } from '#kit/api/request.ts';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { Problem } from '#kit/ui/field.tsx';
import { PIN_DIGITS } from '#shared/access/pin.ts';
import type { StaffMember } from '#shared/api/pins.ts';
import { texts } from '../texts.ts';
import styles from './pin-pad.module.css';

const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];

interface PinPadProps {
  member: Pick<StaffMember, 'name' | 'pinDigits'> | undefined;
  /** Rejects if it is wrong. */
  onPin: (pin: string) => Promise<unknown>;
}

/** Sends the PIN on its last digit, from the keypad or the keyboard. It rests until a name is chosen. */
export function PinPad({ member, onPin }: PinPadProps): ReactNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const pad = useRef<HTMLDivElement>(null);
  const length = member?.pinDigits ?? PIN_DIGITS.least;
  const isChecking = typed.length >= length;

  function type(digit: string): void {
    if (!member || isChecking) return;
    const pin = typed + digit;
    setTyped(pin);
    setProblem(null);
    if (pin.length < length) return;
    void onPin(pin)
      .catch((error: unknown) => setProblem(messageOf(error)))
      .then(() => setTyped(''));
  }

  function keep(count: number): void {
    if (!isChecking) setTyped(typed.slice(0, count));
  }

  const onKey = useEffectEvent(({ key, repeat, ctrlKey, metaKey }: KeyboardEvent) => {
    if (ctrlKey || metaKey) return;
    if (/^\d$/.test(key) && !repeat) type(key);
    else if (key === 'Backspace') keep(-1);
    else if (key === 'Escape') keep(0);
  });
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listen, true);
    return () => removeEventListener('keydown', listen, true);
  }, []);

  // On a phone the name that had the focus has just been hidden.
  const isReady = member !== undefined;
  useEffect(() => {
    if (isReady) pad.current?.focus();
  }, [isReady]);

  const key = (digit: string): ReactNode => (
    <Button key={digit} disabled={!member} onClick={() => type(digit)}>
      {digit}
    </Button>
  );
  return (
    <div ref={pad} className={styles.pad} role="group" aria-label={texts.lock.pin} tabIndex={-1}>
      <h2 dir="auto">{member?.name ?? texts.lock.tapName}</h2>
      <p className={classes(styles.dots, isChecking && styles.checking)} role="status">
        {Array.from({ length }, (_, place) => (
          <i key={place} className={classes(place < typed.length && styles.filled)} />
        ))}
        {member && <span className="visually-hidden">{texts.lock.typed(typed.length, length)}</span>}
      </p>
      <div className={styles.note}>
        {problem ? <Problem>{problem}</Problem> : member && texts.lock[isChecking ? 'checking' : 'enterPin']}
      </div>
      <div className={styles.keys} data-keypad>
        {DIGITS.map(key)}
        <Button tone="quiet" className={styles.word} disabled={!member} onClick={() => keep(0)}>
          {texts.lock.clear}
        </Button>
        {key('0')}
        <Button
          tone="quiet"
          icon={Delete}
          aria-label={texts.lock.erase}
          disabled={!member}
          onClick={() => keep(-1)}
        />
      </div>
    </div>
  );
}
