import { BookX, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { Placard } from '#kit/ui/placard.tsx';
import { Answered } from '#site/shell/answered.tsx';
import { Menu } from './menu.tsx';
import { texts } from './texts.ts';
import { useLiveMenu } from './use-live-menu.ts';
import styles from './menu.module.css';

export function MenuPage({ qrcode }: { qrcode: string | undefined }): ReactNode {
  const live = useLiveMenu(qrcode);
  if (live.state === 'answered' && live.menu.storeSettings.isQrMenuEnabled)
    return <Menu menu={live.menu} isStale={live.isStale} />;
  return (
    <main className={styles.alone}>
      {live.state === 'broken' && (
        <Placard icon={Unlink} title={texts.broken} text={texts.brokenHelp} level={1} />
      )}
      {live.state === 'answered' && <Placard icon={BookX} title={texts.off} text={texts.offHelp} level={1} />}
      {(live.state === 'loading' || live.state === 'failed') && (
        <Answered answer={live} level={1}>
          {() => null}
        </Answered>
      )}
    </main>
  );
}
