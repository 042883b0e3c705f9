import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { SCREENS } from '#back-office/screens/screen-list.ts';
import { httpsTexts } from '#back-office/texts/https.ts';
import { buttonLook } from '#kit/ui/button-look.ts';
import type { DeviceKind } from './device-kind.ts';
import styles from './https.module.css';

const texts = httpsTexts.till;
const BY_NUMBER = /^https:\/\/(?:[\d.]+|\[.+\])(?::\d+)?$/;

interface TillStepProps {
  origin: string;
  device: DeviceKind;
  isTrusted: boolean;
}

export function TillStep({ origin, device, isTrusted }: TillStepProps): ReactNode {
  const { path } = SCREENS.till;
  return (
    <>
      {origin !== location.origin && (
        <div className={styles.note} data-tone="warn">
          <TriangleAlert size={20} aria-hidden />
          <strong>{texts.waiting}</strong>
          <p>{texts.waitingDetail}</p>
          <a href={path}>{texts.oldTill}</a>
        </div>
      )}
      {isTrusted ? (
        <>
          <a href={origin + path} className={buttonLook({ tone: 'primary', className: styles.action })}>
            {texts.button}
          </a>
          <p>{httpsTexts.devices[device].install}</p>
          <p className={styles.aside}>
            <strong>{origin + path}</strong> {BY_NUMBER.test(origin) && texts.byNumber}
          </p>
        </>
      ) : (
        <p className={styles.aside}>{texts.notYet}</p>
      )}
    </>
  );
}
