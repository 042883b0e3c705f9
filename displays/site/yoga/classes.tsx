import { CalendarOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Placard } from '#kit/ui/placard.tsx';
import { enquiriesApi, NOT_TAKING_ENQUIRIES } from '#shared/api/enquiries.ts';
import type { Venue } from '#shared/api/venue.ts';
import { Answered } from '#site/shell/answered.tsx';
import { callTo } from '#site/shell/reach.ts';
import { slug } from '#site/shell/this-venue.ts';
import { useAnswer } from '#site/shell/use-answer.ts';
import { EnquiryForm } from './enquiry-form.tsx';
import { Sunrise } from './sunrise.tsx';
import { texts } from './texts.ts';
import styles from './classes.module.css';

function Closed({ phone }: Pick<Venue, 'phone'>): ReactNode {
  return (
    <Placard icon={CalendarOff} title={texts.closed} text={NOT_TAKING_ENQUIRIES}>
      {phone && (
        <a className={buttonLook({ tone: 'primary' })} href={callTo(phone)}>
          {texts.call(phone)}
        </a>
      )}
    </Placard>
  );
}

export function Classes({ venue }: { venue: Venue }): ReactNode {
  const answer = useAnswer(enquiriesApi.setUp, { slug });
  return (
    <div className={styles.page}>
      <div className={styles.welcome}>
        <div className={styles.words}>
          <p className={styles.eyebrow}>{texts.eyebrow}</p>
          <h1>{texts.title}</h1>
          <p>{texts.lead}</p>
        </div>
        <Sunrise className={styles.picture} />
      </div>
      <div className={styles.sheet}>
        <Answered answer={answer}>
          {(setUp) => (setUp.isOpen ? <EnquiryForm {...setUp} /> : <Closed phone={venue.phone} />)}
        </Answered>
      </div>
    </div>
  );
}
