import { Menu } from 'lucide-react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import { Modal } from '#site/shell/modal.tsx';
import { texts as shellTexts } from '#site/shell/texts.ts';
import { texts } from './texts.ts';
import styles from './header.module.css';

const ANCHORS = Object.entries(texts.anchors).map(([id, title]) => ({ href: `#${id}`, title }));

const closeDrawer = ({ currentTarget }: MouseEvent): void => currentTarget.closest('dialog')?.close();

export function Header(): ReactNode {
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  return (
    <header className={styles.header}>
      <a className={styles.skip} href="#content">
        {shellTexts.skip}
      </a>
      <a className={styles.brand} href="/">
        <img src="/icon.svg" alt="" width={32} height={32} />
        {texts.name}
      </a>
      <nav className={styles.inline} aria-label={shellTexts.pages}>
        {ANCHORS.map(({ href, title }) => (
          <a key={href} className={buttonLook({ tone: 'quiet', size: 'small' })} href={href}>
            {title}
          </a>
        ))}
        <a className={buttonLook({ tone: 'quiet', size: 'small', className: styles.logIn })} href="/login">
          {texts.logIn}
        </a>
        <a className={buttonLook({ tone: 'primary', size: 'small' })} href="/register">
          {texts.signUp}
        </a>
      </nav>
      <Button
        className={styles.menu}
        icon={Menu}
        aria-label={texts.menu}
        aria-haspopup="dialog"
        onClick={() => setDrawerOpen(true)}
      />
      {isDrawerOpen && (
        <Modal label={texts.menu} className={styles.drawer} onClose={() => setDrawerOpen(false)}>
          <nav aria-label={shellTexts.pages}>
            {ANCHORS.map(({ href, title }) => (
              <a key={href} className={styles.item} href={href} onClick={closeDrawer}>
                {title}
              </a>
            ))}
            <a className={buttonLook()} href="/login" onClick={closeDrawer}>
              {texts.logIn}
            </a>
            <a className={buttonLook({ tone: 'primary' })} href="/register" onClick={closeDrawer}>
              {texts.getStarted}
            </a>
          </nav>
        </Modal>
      )}
    </header>
  );
}
