import { Printer, TriangleAlert } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { messageOf } from '#kit/api/request.ts';
import { SlipView } from '#kit/paper/slip-view.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Loading, Placard } from '#kit/ui/placard.tsx';
import { loadPrintout, type Printout } from './load-printout.ts';
import { texts } from './texts.ts';
import styles from './print-view.module.css';

const PRINT_DELAY_MS = 400;

type View =
  | { state: 'loading' }
  | { state: 'ready'; printout: Printout }
  | { state: 'nothingNamed' }
  | { state: 'failed'; message: string };

function Paper({ title, paperWidth, slips }: Printout): ReactNode {
  useEffect(() => {
    document.title = title;
    let shown = true;
    // A logo that fails to load must not hold the receipt back.
    const logos = [...document.images].map((image) => image.decode().catch(() => undefined));
    void Promise.all([document.fonts.ready, ...logos]).then(() =>
      setTimeout(() => shown && window.print(), PRINT_DELAY_MS),
    );
    return () => void (shown = false);
  }, [title]);

  return (
    <>
      {slips.map((slip, place) => (
        <div key={place} className={styles.page}>
          <SlipView slip={slip} paperWidth={paperWidth} />
        </div>
      ))}
      <div className={styles.actions}>
        <Button icon={Printer} onClick={() => window.print()}>
          {texts.print}
        </Button>
      </div>
    </>
  );
}

export function PrintView(): ReactNode {
  const [view, setView] = useState<View>({ state: 'loading' });
  useEffect(() => {
    loadPrintout(location).then(
      (printout) => setView(printout ? { state: 'ready', printout } : { state: 'nothingNamed' }),
      (error: unknown) => setView({ state: 'failed', message: messageOf(error) }),
    );
  }, []);

  return (
    <main className={styles.window}>
      {view.state === 'loading' && <Loading />}
      {view.state === 'ready' && <Paper {...view.printout} />}
      {view.state === 'nothingNamed' && (
        <Placard icon={TriangleAlert} level={1} title={texts.failed} text={texts.nothingNamed} />
      )}
      {view.state === 'failed' && (
        <Placard icon={TriangleAlert} level={1} title={texts.failed} text={view.message}>
          <Button onClick={() => location.reload()}>{texts.tryAgain}</Button>
        </Placard>
      )}
    </main>
  );
}
