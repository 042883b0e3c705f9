import { Hourglass, ShieldAlert, ShieldCheck, WifiOff, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { httpsTexts } from '#back-office/texts/https.ts';
import { Button } from '#kit/ui/button.tsx';
import type { SecureAddress } from '#shared/api/hub.ts';
import type { Trust } from './use-trust.ts';
import styles from './https.module.css';

const texts = httpsTexts.check;

function verdictOn(trust: Trust, { origin, needsAuthority }: SecureAddress): [LucideIcon, string, string?] {
  if (trust === 'checking') return [Hourglass, texts.checking];
  if (trust === 'trusted') return [ShieldCheck, texts.trusted];
  if (trust === 'hubAway') return [WifiOff, texts.hubAway, texts.hubAwayDetail];
  return needsAuthority
    ? [ShieldAlert, texts.untrusted, texts.untrustedDetail(origin)]
    : [ShieldAlert, texts.ownersFailed, texts.ownersFailedDetail(origin)];
}

interface CheckStepProps {
  address: SecureAddress;
  trust: Trust;
  onCheck: () => void;
}

export function CheckStep({ address, trust, onCheck }: CheckStepProps): ReactNode {
  const [Icon, verdict, advice] = verdictOn(trust, address);
  return (
    <>
      <div className={styles.verdict}>
        <div className={styles.note} data-tone={trust === 'trusted' ? 'good' : 'plain'} role="status">
          <Icon size={20} aria-hidden />
          <strong>{verdict}</strong>
        </div>
        {trust !== 'trusted' && <Button onClick={onCheck}>{texts.again}</Button>}
      </div>
      {advice && <p className={styles.aside}>{advice}</p>}
    </>
  );
}
