import { Mail, MapPin, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import type { QrStore } from '#shared/api/qr-menu.ts';
import { callTo, mailTo } from '#site/shell/reach.ts';
import styles from './masthead.module.css';

/** The restaurant's name, and how to reach it. */
export function Masthead({ store, Heading }: { store: QrStore; Heading: 'h1' | 'h2' }): ReactNode {
  const { storeName, image, address, phone, email } = store;
  return (
    <div className={styles.masthead}>
      {image && <img src={image} alt="" width={64} height={64} />}
      <Heading className={styles.name} dir="auto">
        {storeName}
      </Heading>
      <address>
        {address && (
          <p>
            <MapPin size={16} aria-hidden />
            <bdi>{address}</bdi>
          </p>
        )}
        {phone && (
          <a href={callTo(phone)}>
            <Phone size={16} aria-hidden />
            {phone}
          </a>
        )}
        {email && (
          <a href={mailTo(email)}>
            <Mail size={16} aria-hidden />
            {email}
          </a>
        )}
      </address>
    </div>
  );
}
