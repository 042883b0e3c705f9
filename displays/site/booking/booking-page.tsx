import { CalendarOff, MapPin, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { Loading, Placard } from '#kit/ui/placard.tsx';
import { bookingApi, type GuestBooking } from '#shared/api/booking.ts';
import type { Venue } from '#shared/api/venue.ts';
import { Answered } from '#site/shell/answered.tsx';
import { ContactLinks } from '#site/shell/contact-links.tsx';
import { texts as siteTexts } from '#site/shell/texts.ts';
import { slug } from '#site/shell/this-venue.ts';
import { problemOf, useAnswer } from '#site/shell/use-answer.ts';
import { BookingForm } from './booking-form.tsx';
import { LaidTable } from './laid-table.tsx';
import { LookUp } from './look-up.tsx';
import { texts } from './texts.ts';
import { YourBooking } from './your-booking.tsx';
import styles from './booking-page.module.css';

/** A booking, the code of one that the address names, or the form. */
type Shown = GuestBooking | string | null;

interface Showing {
  onShow: (booking: GuestBooking | null) => void;
}

function Offered({ onShow }: Showing): ReactNode {
  const offer = useAnswer(bookingApi.offer, { slug });
  return <Answered answer={offer}>{(data) => <BookingForm offer={data} onBooked={onShow} />}</Answered>;
}

function Linked({ code, onShow }: Showing & { code: string }): ReactNode {
  const found = useAnswer(bookingApi.lookUp, { slug, code });
  if (found.state === 'loading') return <Loading />;
  if (found.state === 'answered') return <YourBooking booking={found.data} onShow={onShow} />;
  return (
    <Placard icon={SearchX} title={texts.yours.notFound} text={problemOf(found.error)}>
      <Button onClick={found.retry}>{siteTexts.retry}</Button>
      <Button onClick={() => onShow(null)}>{texts.yours.another}</Button>
    </Placard>
  );
}

function Sheet({ shown, venue, onShow }: Showing & { shown: Shown; venue: Venue }): ReactNode {
  if (typeof shown === 'string') return <Linked code={shown} onShow={onShow} />;
  if (shown) return <YourBooking booking={shown} onShow={onShow} />;
  if (venue.takesBookings) return <Offered onShow={onShow} />;
  return <Placard icon={CalendarOff} title={texts.off} text={texts.offHelp} />;
}

export function BookingPage({ venue }: { venue: Venue }): ReactNode {
  const [shown, setShown] = useState<Shown>(() => new URLSearchParams(location.search).get('code') || null);

  function show(booking: GuestBooking | null): void {
    // The code is the guest's only record, so a reload or a bookmark must keep it.
    history.replaceState(null, '', booking ? `?code=${booking.uniqueCode}` : location.pathname);
    setShown(booking);
  }

  return (
    <div className={styles.page}>
      <div className={styles.welcome}>
        <div>
          <h1>{texts.title}</h1>
          {venue.takesBookings && !shown && <p>{texts.lead}</p>}
          {venue.address && (
            <p className={styles.address}>
              <MapPin size="1.2em" aria-hidden />
              <bdi>{venue.address}</bdi>
            </p>
          )}
        </div>
        <LaidTable />
      </div>
      <div className={styles.sheet}>
        <Sheet shown={shown} venue={venue} onShow={show} />
      </div>
      <div className={styles.more}>
        <LookUp onFound={show} />
        {(venue.phone ?? venue.email) && (
          <section>
            <h2>{texts.contact}</h2>
            <ContactLinks venue={venue} />
          </section>
        )}
      </div>
    </div>
  );
}
