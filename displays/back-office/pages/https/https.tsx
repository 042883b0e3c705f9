import { ShieldOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useRead } from '#back-office/api/use-read.ts';
import { Brand } from '#back-office/layout/brand.tsx';
import { Frame } from '#back-office/layout/frame.tsx';
import { PageHeading } from '#back-office/layout/page-heading.tsx';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { httpsTexts as texts } from '#back-office/texts/https.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { hubApi, type SecureAddress } from '#shared/api/hub.ts';
import { DownloadStep, TrustStep } from './authority-steps.tsx';
import { CheckStep } from './check-step.tsx';
import { deviceKindOf } from './device-kind.ts';
import { TillStep } from './till-step.tsx';
import { useTrust } from './use-trust.ts';
import styles from './https.module.css';

interface StepsProps {
  address: SecureAddress;
  authority: { name: string; fingerprint: string };
}

function Steps({ address, authority }: StepsProps): ReactNode {
  const [device, setDevice] = useState(() => deviceKindOf(navigator));
  const { trust, checkAgain } = useTrust(address.origin);
  const trusting = [
    { title: texts.download.title, body: <DownloadStep {...authority} /> },
    { title: texts.trust.title, body: <TrustStep device={device} onChoose={setDevice} /> },
  ];
  const steps = [
    ...(address.needsAuthority ? trusting : []),
    { title: texts.check.title, body: <CheckStep address={address} trust={trust} onCheck={checkAgain} /> },
    {
      title: texts.till.title,
      body: <TillStep origin={address.origin} device={device} isTrusted={trust === 'trusted'} />,
    },
  ];
  return (
    <div className={styles.cards}>
      {steps.map(({ title, body }, place) => (
        <Card key={title} title={texts.step(place + 1, title)}>
          {body}
        </Card>
      ))}
    </div>
  );
}

export default function Https(): ReactNode {
  usePageTitle(texts.title);
  const read = useRead(hubApi.https, {});
  const bar = (
    <>
      <Brand />
      <Link to="/screens" className={buttonLook({ size: 'small' })}>
        {texts.screens}
      </Link>
    </>
  );
  return (
    <Frame bar={bar}>
      <div className={styles.column}>
        <PageHeading title={texts.title} lead={texts.lead} />
        <Loaded read={read}>
          {({ address, authority }) =>
            address ? (
              <Steps address={address} authority={authority} />
            ) : (
              <Empty icon={ShieldOff} title={texts.noHttps} text={texts.noHttpsDetail} />
            )
          }
        </Loaded>
      </div>
    </Frame>
  );
}
