import { ChefHat, CloudOff, Megaphone, Printer, Server, Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { entriesOf } from './entries.ts';
import { Heading } from './heading.tsx';
import { texts as allTexts } from './texts.ts';
import styles from './offline.module.css';

const texts = allTexts.offline;
const DEVICES = { till: Store, kitchen: ChefHat, board: Megaphone, printer: Printer };

function Diagram(): ReactNode {
  return (
    <div className={styles.diagram} role="img" aria-label={texts.diagram}>
      <div className={styles.cloud}>
        <CloudOff /> {texts.cloud}
      </div>
      <div className={styles.line}>
        <span>{texts.line}</span>
      </div>
      <div className={styles.hub}>
        <Server /> {texts.hub} <span>{texts.serving}</span>
      </div>
      <div className={styles.devices}>
        {entriesOf(DEVICES).map(([name, Icon]) => (
          <div key={name}>
            <Icon /> {texts.devices[name]}
          </div>
        ))}
      </div>
    </div>
  );
}

export function Offline(): ReactNode {
  return (
    <section className={styles.offline} data-theme="dark">
      <div className={styles.story}>
        <Heading eyebrow={texts.eyebrow} title={texts.title} lead={texts.lead} />
        <Diagram />
      </div>
      <ul className={styles.figures}>
        {texts.figures.map(({ figure, text }) => (
          <li key={figure}>
            <strong>{figure}</strong> {text}
          </li>
        ))}
      </ul>
      <p className={styles.method}>{texts.method}</p>
    </section>
  );
}
