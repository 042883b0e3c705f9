import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { httpsTexts } from '#back-office/texts/https.ts';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import { AUTHORITY_PATH } from '#shared/api/hub.ts';
import { DEVICE_KINDS, type DeviceKind } from './device-kind.ts';
import styles from './https.module.css';

export function DownloadStep({ name, fingerprint }: { name: string; fingerprint: string }): ReactNode {
  const texts = httpsTexts.download;
  return (
    <>
      <p>{texts.detail}</p>
      {/* With a `download` attribute, an iPad would save a file rather than offer a profile. */}
      <a href={AUTHORITY_PATH} className={buttonLook({ tone: 'primary', className: styles.action })}>
        <Download size="1.25em" aria-hidden />
        <span>{texts.button}</span>
      </a>
      <dl className={styles.facts}>
        <dt>{texts.name}</dt>
        <dd>{name}</dd>
        <dt>{texts.fingerprint}</dt>
        <dd className={styles.fingerprint}>{fingerprint.replace(/:/g, ' ')}</dd>
      </dl>
      <p className={styles.aside}>{texts.compare}</p>
    </>
  );
}

interface TrustStepProps {
  device: DeviceKind;
  onChoose: (device: DeviceKind) => void;
}

export function TrustStep({ device, onChoose }: TrustStepProps): ReactNode {
  const [ownFirst] = useState(() => [...new Set([device, ...DEVICE_KINDS])]);
  return (
    <>
      <div className={styles.devices} role="group" aria-label={httpsTexts.trust.device}>
        {ownFirst.map((kind) => (
          <Button key={kind} size="small" aria-pressed={kind === device} onClick={() => onChoose(kind)}>
            {httpsTexts.devices[kind].label}
          </Button>
        ))}
      </div>
      <ol className={styles.steps}>
        {httpsTexts.devices[device].steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </>
  );
}
