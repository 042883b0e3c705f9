import { useEffect, useState, type ReactNode } from 'react';
import type { ScreenRole } from '#shared/access/screen-roles.ts';
import { signInAddress } from '../api/sign-in-address.ts';
import { texts } from '../texts.ts';
import { buttonLook } from '../ui/button-look.ts';
import { waitForPairing, type Pairing } from './wait-for-pairing.ts';
import styles from './pairing.module.css';

interface PairingScreenProps {
  role: ScreenRole;
  children?: ReactNode;
}

/** What a screen shows until it is paired. Nothing of the restaurant is on it. */
export function PairingScreen({ role, children }: PairingScreenProps): ReactNode {
  const [pairing, setPairing] = useState<Pairing>({ state: 'asking' });
  useEffect(() => waitForPairing(role, setPairing), [role]);
  const digits = pairing.state === 'showing' ? pairing.code : '––––––';
  return (
    <main className={styles.pairing}>
      <h1>{texts.pairing.title}</h1>
      <p role="status" aria-label={texts.pairing.code} className={styles.code}>
        {`${digits.slice(0, 3)} ${digits.slice(3)}`}
      </p>
      <p className={styles.steps}>{pairing.state === 'stuck' ? pairing.cause : texts.pairing.steps}</p>
      {children}
      <a href={signInAddress()} className={buttonLook({ tone: 'quiet' })}>
        {texts.pairing.signIn}
      </a>
    </main>
  );
}
