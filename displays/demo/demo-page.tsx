import { Globe, LayoutDashboard, Pause, Play, PowerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '#kit/ui/badge.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import { Loading, Placard } from '#kit/ui/placard.tsx';
import { CloudBar } from './cloud-bar.tsx';
import { setPaused, useDemo } from './demo-store.ts';
import { Stage } from './stage.tsx';
import { texts } from './texts.ts';
import styles from './demo-page.module.css';

function Controls({ paused }: { paused: boolean }): ReactNode {
  return (
    <>
      <p className={styles.invitation} role="status">
        {paused ? texts.pausedNote : texts.invitation} <strong>{texts.tryIt}</strong>
      </p>
      <div className={styles.controls}>
        <Button
          size="small"
          tone={paused ? 'primary' : 'plain'}
          icon={paused ? Play : Pause}
          onClick={() => setPaused(!paused)}
        >
          {paused ? texts.resume : texts.pause}
        </Button>
        <a className={buttonLook({ size: 'small' })} href="/dashboard/home" target="_blank" rel="noreferrer">
          <LayoutDashboard size="1.25em" aria-hidden />
          <span>{texts.backOffice}</span>
        </a>
        <a className={buttonLook({ size: 'small' })} href="/demo/website" target="_blank" rel="noreferrer">
          <Globe size="1.25em" aria-hidden />
          <span>{texts.website}</span>
        </a>
      </div>
    </>
  );
}

export function DemoPage(): ReactNode {
  const demo = useDemo();
  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <h1 className={styles.brand}>
          <img src="/icon.svg" alt="" width={36} height={36} />
          {texts.product}
        </h1>
        <Badge tone="warn">{texts.sample}</Badge>
        {demo.state === 'running' && <Controls paused={demo.paused} />}
      </header>
      <div>{demo.state === 'running' && <CloudBar cloud={demo.cloud} link={demo.link} />}</div>
      <main className={styles.main}>
        {demo.state === 'opening' && <Loading text={texts.opening} />}
        {demo.state === 'ended' && <Placard icon={PowerOff} title={texts.ended} text={texts.endedText} />}
        {demo.state === 'running' && <Stage tillId={demo.tillId} sheets={demo.sheets} />}
      </main>
    </div>
  );
}
