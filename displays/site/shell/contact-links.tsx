import { Mail, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonLook, type ButtonLook } from '#kit/ui/button-look.ts';
import type { Venue } from '#shared/api/venue.ts';
import styles from './contact-links.module.css';

/** Encoded, so that a `?` or `&` in it cannot add a recipient or a subject. */
const mailTo = (email: string): string => `mailto:${email.split('@').map(encodeURIComponent).join('@')}`;

/** Up to the first word or slash: what follows is an extension or a second number. */
export const callTo = (phone: string): string =>
  `tel:${(/[+\d][\d\s().-]*/.exec(phone)?.[0] ?? '').replace(/[^+\d]/g, '')}`;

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
