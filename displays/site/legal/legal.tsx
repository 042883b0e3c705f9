import type { ReactNode } from 'react';
import type { Venue } from '#shared/api/venue.ts';
import { venuePagesApi } from '#shared/api/website.ts';
import { LEGAL_TITLES, type LegalPage } from '#shared/legal-pages.ts';
import { Answered } from '#site/shell/answered.tsx';
import { ContactLinks } from '#site/shell/contact-links.tsx';
import { slug } from '#site/shell/this-venue.ts';
import { useAnswer } from '#site/shell/use-answer.ts';
import { VenueFrame } from '#site/shell/venue-frame.tsx';
import { texts } from './texts.ts';
import styles from './legal.module.css';

function Paragraphs({ text }: { text: string }): ReactNode {
  const lines = text.split('\n').filter((line) => line.trim());
  return lines.map((line, index) => (
    <p key={index} dir="auto">
      {line}
    </p>
  ));
}

/** Terms bind the venue, so none are made up for it. */
function Unwritten({ venue }: { venue: Venue }): ReactNode {
  return (
    <>
      <p>
        {texts.unwritten(venue.name)} {venue.email || venue.phone ? texts.ask : texts.askInPerson}
      </p>
      {venue.address && <address dir="auto">{venue.address}</address>}
      <ContactLinks venue={venue} />
    </>
  );
}

export function Legal({ page }: { page: LegalPage }): ReactNode {
  const answer = useAnswer(venuePagesApi.legal, { slug, page });
  return (
    <VenueFrame>
      {(venue) => (
        <article className={styles.page}>
          <h1>{LEGAL_TITLES[page]}</h1>
          <Answered answer={answer}>
            {({ text }) => (text ? <Paragraphs text={text} /> : <Unwritten venue={venue} />)}
          </Answered>
        </article>
      )}
    </VenueFrame>
  );
}
