import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import useSWR from 'swr';
import { Brand } from '#back-office/layout/brand.tsx';
import { Frame } from '#back-office/layout/frame.tsx';
import { PageHeading } from '#back-office/layout/page-heading.tsx';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { SCREENS } from '#back-office/screens/screen-list.ts';
import { httpsTexts } from '#back-office/texts/https.ts';
import { screenTexts } from '#back-office/texts/screens.ts';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Segments } from '#back-office/ui/segments.tsx';
import { request } from '#kit/api/request.ts';
import { servedBy } from '#kit/api/served-by.ts';
import { buttonLook } from '#kit/ui/button-look.ts';
import { hubApi, type Whereabouts } from '#shared/api/hub.ts';
import { QrCode } from './qr-code.tsx';
import { THIS_COMPUTER, waysIn } from './ways-in.ts';
import styles from './screens.module.css';

const texts = screenTexts.connect;
// The page may be open on the hub while its cable is plugged in.
const REREAD_MS = 3000;

function Codes({ origin }: { origin: string }): ReactNode {
  return (
    <ul className={styles.screens}>
      {(['till', 'kitchen', 'board', 'customer'] as const).map((name) => {
        const { title, detail } = screenTexts[name];
        const { path } = SCREENS[name];
        const address = origin + path;
        return (
          <li key={name}>
            <QrCode address={address} label={texts.code(title)} />
            <h2>{title}</h2>
            <p>{detail}</p>
            <a href={address}>
              {origin}
              <wbr />
              {path}
            </a>
          </li>
        );
      })}
    </ul>
  );
}

function LocalOnly({ why }: { why: string }): ReactNode {
  return (
    <section className={styles.warning}>
      <TriangleAlert size={20} aria-hidden />
      <h2>{texts.localOnly}</h2>
      <p>{why}</p>
    </section>
  );
}

function WaysIn({ hub }: { hub: Whereabouts }): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const ways = waysIn(hub, location);
  const way = ways.find(({ host }) => host === chosen) ?? ways[0];
  const { origin } = way ?? location;
  return (
    <>
      {!way && <LocalOnly why={hub.isLoopbackOnly ? texts.loopback : texts.noNetwork} />}
      {way && ways.length > 1 && (
        <div className={styles.ways}>
          <Segments
            label={texts.address}
            options={ways.map(({ host }) => ({ value: host, label: host }))}
            value={way.host}
            onChange={setChosen}
          />
          <p>{way.isNumber ? texts.byNumber : texts.byName}</p>
        </div>
      )}
      <Codes origin={origin} />
      <Link to="/https" className={buttonLook({ className: styles.install })}>
        {httpsTexts.link}
      </Link>
    </>
  );
}

function AtHub(): ReactNode {
  const read = useSWR<Whereabouts, unknown>(hubApi.about.path, () => request(hubApi.about, {}), {
    refreshInterval: REREAD_MS,
  });
  return <Loaded read={read}>{(hub) => <WaysIn hub={hub} />}</Loaded>;
}

function InCloud(): ReactNode {
  return (
    <>
      {THIS_COMPUTER.test(location.hostname) && <LocalOnly why={texts.cloudOnLoopback} />}
      <Codes origin={location.origin} />
    </>
  );
}

export default function Screens(): ReactNode {
  usePageTitle(texts.title);
  const bar = (
    <>
      <Brand />
      <Link to="/" className={buttonLook({ size: 'small' })}>
        {texts.backOffice}
      </Link>
    </>
  );
  return (
    <Frame bar={bar}>
      <PageHeading title={texts.title} lead={texts.lead} />
      {servedBy === 'hub' ? <AtHub /> : <InCloud />}
    </Frame>
  );
}
