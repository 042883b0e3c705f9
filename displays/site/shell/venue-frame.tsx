import type { ReactNode } from 'react';
import { buttonLook } from '#kit/ui/button-look.ts';
import { venueApi, type Venue } from '#shared/api/venue.ts';
import { LEGAL_TITLES } from '#shared/legal-pages.ts';
import { Answered } from './answered.tsx';
import { texts, THIS_YEAR } from './texts.ts';
import { pathTo, slug } from './this-venue.ts';
import { useAnswer } from './use-answer.ts';
import styles from './venue-frame.module.css';

interface VenueFrameProps {
  /** The booking page does not link to itself. */
  isBooking?: boolean;
  children: (venue: Venue) => ReactNode;
}

/** The header and footer of a venue's pages. */
export function VenueFrame({ isBooking = false, children }: VenueFrameProps): ReactNode {
  const answer = useAnswer(venueApi.read, { slug });
  if (answer.state !== 'answered') {
    return (
      <main className={styles.alone}>
        <Answered answer={answer} level={1}>
          {children}
        </Answered>
      </main>
    );
  }
  const venue = answer.data;
  return (
    <div className={styles.frame}>
      <header className={styles.header}>
        <a className={styles.skip} href="#content">
          {texts.skip}
        </a>
        <a className={styles.home} href={pathTo()}>
          {venue.logo && <img src={venue.logo} alt="" width={40} height={40} />}
          <span dir="auto">{venue.name}</span>
        </a>
        <nav className={styles.links} aria-label={texts.pages}>
          {venue.menuPath && <a href={venue.menuPath}>{texts.menu}</a>}
          {venue.takesBookings && !isBooking && (
            <a className={buttonLook({ tone: 'primary' })} href={pathTo('Booking')}>
              {texts.reserve}
            </a>
          )}
        </nav>
      </header>
      <main id="content" className={styles.content}>
        {children(venue)}
      </main>
      <footer className={styles.footer}>
        <p dir="auto">{texts.copyright(THIS_YEAR, venue.name)}</p>
        <nav className={styles.links} aria-label={texts.legal}>
          {Object.entries(LEGAL_TITLES).map(([page, title]) => (
            <a key={page} href={pathTo(page)}>
              {title}
            </a>
          ))}
        </nav>
      </footer>
    </div>
  );
}
