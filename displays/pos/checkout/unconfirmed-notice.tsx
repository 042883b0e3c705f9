import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { texts } from '../texts.ts';
import { checkout, useCheckout } from './checkout.ts';
import styles from './outcome.module.css';

export function UnconfirmedNotice({ onGiveUp }: { onGiveUp: () => void }): ReactNode {
  const retrying = useCheckout((snapshot) => snapshot.matches({ unconfirmed: 'retrying' }));
  return (
    <div className={styles.unconfirmed}>
      <div role="alert">
        <h2>
          <Lock size={18} aria-hidden />
          {texts.unconfirmed.title}
        </h2>
        <p>{texts.unconfirmed.text}</p>
      </div>
      <div className={styles.actions}>
        <Button onClick={onGiveUp}>{texts.unconfirmed.giveUp}</Button>
        <Button tone="primary" onClick={() => checkout.send({ type: 'retry' })}>
          {retrying ? texts.unconfirmed.retrying : texts.unconfirmed.retry}
        </Button>
      </div>
    </div>
  );
}
