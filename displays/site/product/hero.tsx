import type { ReactNode } from 'react';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Showcase } from './showcase.tsx';
import { texts } from './texts.ts';
import styles from './hero.module.css';

export function Hero(): ReactNode {
  return (
    <section className={styles.hero}>
      <h1>
        {texts.hero.title} <em>{texts.hero.stress}</em>
      </h1>
      <p className={styles.lead}>{texts.hero.lead}</p>
      <div className={styles.actions}>
        <a className={buttonLook({ tone: 'primary' })} href="/register">
          {texts.getStarted}
        </a>
        <a className={buttonLook()} href="#features">
          {texts.hero.more}
        </a>
      </div>
      <Showcase />
    </section>
  );
}
