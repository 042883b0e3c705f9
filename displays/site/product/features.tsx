import { ChefHat, MonitorSmartphone, Printer, QrCode, ShieldCheck, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { entriesOf } from './entries.ts';
import { Heading } from './heading.tsx';
import { texts } from './texts.ts';
import styles from './features.module.css';

const ICONS = {
  till: Zap,
  kitchen: ChefHat,
  devices: MonitorSmartphone,
  guests: QrCode,
  printing: Printer,
  staff: ShieldCheck,
};

export function Features(): ReactNode {
  const { title, lead, items } = texts.features;
  return (
    <section id="features" className={styles.features}>
      <Heading eyebrow={texts.anchors.features} title={title} lead={lead} />
      <ul>
        {entriesOf(ICONS).map(([name, Icon]) => (
          <li key={name}>
            <Icon aria-hidden />
            <h3>{items[name].title}</h3>
            <p>{items[name].text}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
