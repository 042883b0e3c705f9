import { Mail, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonLook, type ButtonLook } from '#kit/ui/button-look.ts';
import type { Venue } from '#shared/api/venue.ts';
import { callTo, mailTo } from './reach.ts';
import styles from './contact-links.module.css';

export function ContactLinks({
  venue: { email, phone },
  tone,
}: { venue: Venue } & Pick<ButtonLook, 'tone'>): ReactNode {
  if (!email && !phone) return null;
  return (
    <div className={styles.links}>
      {email && (
        <a className={buttonLook({ tone })} href={mailTo(email)}>
          <Mail size="1.25em" aria-hidden />
          {email}
        </a>
      )}
      {phone && (
        <a className={buttonLook()} href={callTo(phone)}>
          <Phone size="1.25em" aria-hidden />
          <bdi>{phone}</bdi>
        </a>
      )}
    </div>
  );
}
