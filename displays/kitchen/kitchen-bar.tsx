import { Check, Clock, RefreshCw, VolumeX } from 'lucide-react';
import { useEffect, useState, type ReactNode, type Ref } from 'react';
import { useSoundBlocked } from '#kit/device/chime.ts';
import { texts as kitTexts } from '#kit/texts.ts';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { live, usePost, useTickets } from './kitchen-feed.ts';
import { showFailure } from './show-failure.ts';
import { taps } from './taps.ts';
import { texts } from './texts.ts';
import { useTools } from './use-tools.ts';
import styles from './kitchen-bar.module.css';

const CONFIRM_MS = 2000;

function RefreshButton(): ReactNode {
  const [state, setState] = useState<'idle' | 'loading' | 'loaded'>('idle');
  useEffect(() => {
    if (state !== 'loaded') return undefined;
    const timer = setTimeout(() => setState('idle'), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [state]);
  const refresh = (): void => {
    setState('loading');
    live.reload().then(
      () => setState('loaded'),
      () => {
        setState('idle');
        showFailure(texts.loadFailed);
      },
    );
  };
  return (
    <>
      <Button
        className={styles.tool}
        icon={state === 'loaded' ? Check : RefreshCw}
        data-tool="refresh"
        aria-label={texts.refresh}
        aria-busy={state === 'loading'}
        onClick={refresh}
      >
        {texts.refresh}
      </Button>
      <span className="visually-hidden" role="status">
        {state === 'loaded' && texts.refreshed}
      </span>
    </>
  );
}

interface KitchenBarProps {
  /** Too narrow for the tools' names. */
  compact: boolean;
  /** Wide enough for all their names, even with a station and Recall among them. */
  roomy: boolean;
  kitchenTools: boolean;
  soldOut: boolean;
  viewOnly: boolean;
  pagerRef: Ref<HTMLDivElement>;
}

export function KitchenBar({
  compact,
  roomy,
  kitchenTools,
  soldOut,
  viewOnly,
  pagerRef,
}: KitchenBarProps): ReactNode {
  const open = useTickets(
    (tickets) => tickets?.filter(({ leaving, wave }) => !leaving && wave !== 'held').length ?? 0,
  );
  const tapsWaiting = taps.useTaps(({ waiting, isLate }) => (isLate ? waiting.length : 0));
  const hasStations = usePost(({ stations }) => stations.length > 0);
  const tools = useTools();
  const soundBlocked = useSoundBlocked();
  return (
    <div
      className={classes(
        styles.bar,
        compact && styles.compact,
        !roomy && (kitchenTools || hasStations) && styles.crowded,
      )}
    >
      <h1 className={styles.heading}>{texts.heading}</h1>
      <RefreshButton />
      {tools && <tools.BarTools {...{ kitchenTools, soldOut, viewOnly }} />}
      {open > 0 && <p className={styles.count}>{texts.open(open)}</p>}
      {/* In the bar, not above it: the tap that dismisses it must not move the tickets. */}
      <p className={styles.notice} role="status">
        {tapsWaiting > 0 ? (
          <b className={styles.waiting}>
            <Clock size="1.1em" strokeWidth={2.8} aria-hidden /> {texts.tapsWaiting(tapsWaiting)}
          </b>
        ) : (
          soundBlocked && (
            <>
              <VolumeX size="1.4em" aria-hidden />
              <span>{kitTexts.soundBlocked}</span>
            </>
          )
        )}
      </p>
      <div ref={pagerRef} className={styles.pager} />
    </div>
  );
}
