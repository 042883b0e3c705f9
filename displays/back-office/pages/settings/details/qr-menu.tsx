import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import { storeTexts } from '#back-office/texts/settings-store.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Switch } from '#back-office/ui/switch.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Problem } from '#kit/ui/field.tsx';
import type { GroupProps } from './store-fields.ts';
import styles from './qr-menu.module.css';

const texts = storeTexts.qr;
const WIDTH = 1080;

async function draw([, address]: ['menu code', string]): Promise<string> {
  const { toDataURL } = await import('qrcode');
  return toDataURL(address, { width: WIDTH });
}

function MenuCode({ address }: { address: string }): ReactNode {
  const { data, error } = useSWRImmutable<string, unknown, ['menu code', string]>(
    ['menu code', address],
    draw,
  );
  if (error) return <Problem>{texts.failed}</Problem>;
  return (
    <div className={styles.code}>
      {data && (
        <>
          <img src={data} alt={texts.code} />
          <div>
            <p>{address}</p>
            <a className={buttonLook({ size: 'small' })} href={data} download={texts.fileName}>
              <Download size="1.25em" aria-hidden />
              {texts.download}
            </a>
          </div>
        </>
      )}
    </div>
  );
}

export function QrMenu({ form, code }: GroupProps & { code: string }): ReactNode {
  const enabled = form.values.isQRMenuEnabled;
  return (
    <Card title={texts.title}>
      <Switch
        label={texts.enable}
        hint={texts.enableHint}
        checked={enabled}
        onChange={(isQRMenuEnabled) => form.set({ isQRMenuEnabled })}
      />
      {enabled && <MenuCode address={`${location.origin}/m/${code}`} />}
    </Card>
  );
}
