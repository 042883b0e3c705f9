import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Brand } from '#back-office/layout/brand.tsx';
import { Frame } from '#back-office/layout/frame.tsx';
import { PageHeading } from '#back-office/layout/page-heading.tsx';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { SCREENS } from '#back-office/screens/screen-list.ts';
import { screenTexts } from '#back-office/texts/screens.ts';
import { buttonLook } from '#kit/ui/button-look.ts';
import { QrCode } from './qr-code.tsx';
import styles from './screens.module.css';

const texts = screenTexts.connect;
const THIS_COMPUTER = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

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
      {THIS_COMPUTER.test(location.hostname) && (
        <section className={styles.warning}>
          <TriangleAlert size={20} aria-hidden />
          <h2>{texts.localOnly}</h2>
          <p>{texts.localOnlyDetail(location.hostname)}</p>
        </section>
      )}
      <ul className={styles.screens}>
        {(['till', 'kitchen', 'board', 'customer'] as const).map((name) => {
          const { title, detail } = screenTexts[name];
          const address = location.origin + SCREENS[name].path;
          return (
            <li key={name}>
              <QrCode address={address} label={texts.code(title)} />
              <h2>{title}</h2>
              <p>{detail}</p>
              <a href={address}>{address}</a>
            </li>
          );
        })}
      </ul>
    </Frame>
  );
}
