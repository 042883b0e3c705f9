import {
  Banknote,
  CalendarCheck,
  Contact,
  Globe,
  KeyRound,
  QrCode,
  ReceiptText,
  Utensils,
  Webhook,
  Wine,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Marquee } from '#site/marquee/marquee.tsx';
import { entriesOf } from './entries.ts';
import { texts } from './texts.ts';
import styles from './included.module.css';

const ICONS = {
  tables: Utensils,
  qrMenu: QrCode,
  booking: CalendarCheck,
  website: Globe,
  invoices: ReceiptText,
  customers: Contact,
  pins: KeyRound,
  stock: Wine,
  drawers: Banknote,
  webhooks: Webhook,
};

export function Included(): ReactNode {
  const items = entriesOf(ICONS).map(([name, Icon]) => (
    <span key={name} className={styles.chip}>
      <Icon size={20} aria-hidden />
      {texts.included.items[name]}
    </span>
  ));
  return <Marquee label={texts.included.label} items={items} speed="slow" />;
}
