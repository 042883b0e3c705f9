import { useEffect, type ReactNode } from 'react';
import { texts as shellTexts, THIS_YEAR } from '#site/shell/texts.ts';
import { Contact } from './contact.tsx';
import { Features } from './features.tsx';
import { Header } from './header.tsx';
import { Hero } from './hero.tsx';
import { Included } from './included.tsx';
import { Offline } from './offline.tsx';
import { Pricing } from './pricing.tsx';
import { texts } from './texts.ts';
import { Tour } from './tour.tsx';
import styles from './product-page.module.css';

export function ProductPage(): ReactNode {
  // The browser looked for the address's anchor before there was one.
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView({ behavior: 'instant' });
  }, []);

  return (
    <div className={styles.page}>
      <Header />
      <main id="content">
        <Hero />
        <Included />
        <Features />
        <Offline />
        <Tour />
        <Pricing />
        <Contact />
      </main>
      <footer className={styles.footer}>
        <p>{shellTexts.copyright(THIS_YEAR, texts.name)}</p>
        <a href="/login">{texts.logIn}</a>
        <a href="/register">{texts.signUp}</a>
      </footer>
    </div>
  );
}
