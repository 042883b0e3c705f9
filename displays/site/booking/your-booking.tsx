import { CalendarCheck, CalendarPlus, CalendarX } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { request } from '#kit/api/request.ts';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { Problem } from '#kit/ui/field.tsx';
import { bookingApi, CALENDAR_PATH, type GuestBooking } from '#shared/api/booking.ts';
import { API_ROOT } from '#shared/api/endpoint.ts';
import { Modal } from '#site/shell/modal.tsx';
import { slug } from '#site/shell/this-venue.ts';
import { problemOf } from '#site/shell/use-answer.ts';
import type { Booked } from './booking-sender.ts';
import { texts as pageTexts } from './texts.ts';
import { useSending } from './use-sending.ts';
import { written } from './wall-clock.ts';
import styles from './your-booking.module.css';

const texts = pageTexts.yours;

interface YourBookingProps {
  booking: Booked;
  onShow: (booking: GuestBooking | null) => void;
}

function Cancel({ booking, onShow }: YourBookingProps): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const { pending, send } = useSending();
  const cancel = (): void =>
    send(
      () => request(bookingApi.cancel, { slug, code: booking.uniqueCode }).then(onShow),
      (error) => setProblem(problemOf(error)),
    );
  function close(): void {
    setIsAsking(false);
    setProblem(null);
  }

  return (
    <>
      <Button onClick={() => setIsAsking(true)}>{texts.cancel}</Button>
      {isAsking && (
        <Modal label={texts.sure} onClose={close}>
          <div className={styles.question}>
            <h2>{texts.sure}</h2>
            <p>{texts.sureHelp}</p>
            {problem && <Problem>{problem}</Problem>}
            <div className={styles.actions}>
              <Button onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}>
                {texts.stay}
              </Button>
              <Button tone="danger" aria-disabled={pending} onClick={cancel}>
                {texts.yes}
              </Button>
            </div>
          </div>
        </Modal>
      )}
    </>
  );
}

export function YourBooking({ booking, onShow }: YourBookingProps): ReactNode {
  const { uniqueCode, time, peopleCount, status } = booking;
  const isOff = status === 'cancelled' || status === 'no_show';
  const Icon = isOff ? CalendarX : CalendarCheck;
  const heading = useRef<HTMLHeadingElement>(null);
  // It takes the place of what the guest was using, which may have been a screen further down.
  useEffect(() => heading.current?.focus(), [booking]);

  const facts = {
    [texts.date]: written.longDate(time),
    [texts.time]: written.time(time),
    [texts.party]: pageTexts.guests(peopleCount),
  };
  const calendar = API_ROOT + CALENDAR_PATH.replace(':slug', slug).replace(':code', uniqueCode);
  return (
    <div className={classes(styles.booking, isOff && styles.off)}>
      <span className={styles.emblem}>
        <Icon size={32} aria-hidden />
      </span>
      <h2 ref={heading} tabIndex={-1}>
        {texts.statuses[status]}
      </h2>
      {booking.isEarlier && <Problem>{texts.earlier}</Problem>}
      <dl className={styles.ticket}>
        <div className={styles.code}>
          <dt>{texts.code}</dt>
          <dd translate="no">{uniqueCode}</dd>
        </div>
        {Object.entries(facts).map(([label, fact]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{fact}</dd>
          </div>
        ))}
      </dl>
      {status === 'booked' && (
        <>
          <p className={styles.keep}>{texts.keep}</p>
          <div className={styles.actions}>
            <a className={buttonLook({ tone: 'primary' })} href={calendar}>
              <CalendarPlus size="1.25em" aria-hidden />
              {texts.calendar}
            </a>
            <Cancel key={uniqueCode} {...{ booking, onShow }} />
          </div>
        </>
      )}
      <Button tone={status === 'booked' ? 'quiet' : 'plain'} onClick={() => onShow(null)}>
        {texts.another}
      </Button>
    </div>
  );
}
