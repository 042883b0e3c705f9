import { Download, ExternalLink, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import { useRead } from '#back-office/api/use-read.ts';
import { storeTexts } from '#back-office/texts/settings-store.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Switch } from '#back-office/ui/switch.tsx';
import { Banner } from '#kit/ui/banner.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Problem } from '#kit/ui/field.tsx';
import { hubApi } from '#shared/api/hub.ts';
import type { OwnersStoreSettings } from '#shared/api/settings.ts';
import { venueAddressApi } from '#shared/api/venue.ts';
import { menuAtHub, menuInCloud, type MenuAddress } from './menu-address.ts';
import type { GroupProps } from './store-fields.ts';
import styles from './qr-menu.module.css';

const texts = storeTexts.qr;
const WIDTH = 1080;

async function draw([, address]: ['menu code', string]): Promise<string> {
  const { toDataURL } = await import('qrcode');
  return toDataURL(address, { width: WIDTH });
}

function MenuCode({ address, reach }: MenuAddress): ReactNode {
  const { data, error } = useSWRImmutable<string, unknown, ['menu code', string]>(
    ['menu code', address],
    draw,
  );
  if (error) return <Problem>{texts.failed}</Problem>;
  return (
    <>
      {reach !== 'anywhere' && (
        <div className={styles.warning}>
          <Banner tone="warn" icon={TriangleAlert}>
            {texts.reach[reach]}
          </Banner>
        </div>
      )}
      <div className={styles.code}>
        {data && (
          <>
            <img src={data} alt={texts.code} />
            <div>
              <p>{address}</p>
              {reach === 'anywhere' && <p>{texts.reach.anywhere}</p>}
              <div className={styles.actions}>
                <a className={buttonLook({ size: 'small' })} href={data} download={texts.fileName}>
                  <Download size="1.25em" aria-hidden />
                  {texts.download}
                </a>
                <a className={buttonLook({ size: 'small' })} href={address} target="_blank" rel="noreferrer">
                  <ExternalLink size="1.25em" aria-hidden />
                  {texts.open}
                </a>
              </div>
            </div>
          </>
        )}
      </div>
    </>
  );
}

function HubsCode({ code }: { code: string }): ReactNode {
  const read = useRead(hubApi.about, {});
  return <Loaded read={read}>{(hub) => <MenuCode {...menuAtHub(code, hub, location)} />}</Loaded>;
}

function GuestsCode({ code }: { code: string }): ReactNode {
  const read = useRead(venueAddressApi.read, {}, { topics: ['sync'] });
  return (
    <Loaded read={read}>
      {({ origin }) => (origin ? <MenuCode {...menuInCloud(code, origin)} /> : <HubsCode code={code} />)}
    </Loaded>
  );
}

export function QrMenu({ form, store }: GroupProps & { store: OwnersStoreSettings }): ReactNode {
  const enabled = form.values.isQRMenuEnabled;
  return (
    <Card title={texts.title}>
      <Switch
        label={texts.enable}
        hint={enabled && !store.isQRMenuEnabled ? texts.unsaved : texts.enableHint}
        checked={enabled}
        onChange={(isQRMenuEnabled) => form.set({ isQRMenuEnabled })}
      />
      {enabled && <GuestsCode code={store.uniqueQRCode} />}
    </Card>
  );
}
