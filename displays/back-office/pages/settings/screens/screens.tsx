import { MonitorSmartphone, Plus, QrCode } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useRead } from '#back-office/api/use-read.ts';
import { pairedScreenTexts as texts } from '#back-office/texts/paired-screens.ts';
import { CardGrid } from '#back-office/ui/card.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import { pairedScreensApi } from '#shared/api/paired-screens.ts';
import { PairDialog } from './pair-dialog.tsx';
import { ScreenCard } from './screen-card.tsx';

// A socket that opens or closes is no change to announce.
const REREAD_MS = 2500;

export default function Screens(): ReactNode {
  const read = useRead(pairedScreensApi.list, {}, { topics: ['staff'], refreshInterval: REREAD_MS });
  const [isPairing, setPairing] = useState(false);
  const actions = (
    <>
      <Link to="/screens" className={buttonLook({ size: 'small' })}>
        <QrCode size={16} aria-hidden /> {texts.addresses}
      </Link>
      <Button size="small" tone="primary" icon={Plus} onClick={() => setPairing(true)}>
        {texts.pair}
      </Button>
    </>
  );
  return (
    <Page title={texts.title} lead={texts.lead} actions={actions}>
      <Loaded read={read}>
        {(screens) =>
          screens.length === 0 ? (
            <Empty icon={MonitorSmartphone} title={texts.empty} text={texts.emptyDetail} />
          ) : (
            <CardGrid label={texts.title}>
              {screens.map((screen) => (
                <ScreenCard key={screen.id} screen={screen} />
              ))}
            </CardGrid>
          )
        }
      </Loaded>
      {isPairing && <PairDialog onClose={() => setPairing(false)} />}
    </Page>
  );
}
