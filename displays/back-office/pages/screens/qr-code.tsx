import type { ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import { screenTexts } from '#back-office/texts/screens.ts';
import styles from './screens.module.css';

async function draw([, address]: ['qr', string]): Promise<string> {
  const { toString } = await import('qrcode');
  return `data:image/svg+xml,${encodeURIComponent(await toString(address, { type: 'svg' }))}`;
}

/** Black on white in both themes, which is what cameras read best. */
export function QrCode({ address, label }: { address: string; label: string }): ReactNode {
  const { data, error } = useSWRImmutable<string, unknown, ['qr', string]>(['qr', address], draw);
  return (
    <div className={styles.code}>
      {data && <img src={data} alt={label} />}
      {error != null && <p>{screenTexts.connect.codeFailed}</p>}
    </div>
  );
}
