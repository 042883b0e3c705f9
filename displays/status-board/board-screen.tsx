import { BellRing, VolumeX, WifiOff } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { prepareSound, useSoundBlocked } from '#kit/device/chime.ts';
import { ViewOnly } from '#kit/hub-link/view-only.tsx';
import { ConnectionBanner } from '#kit/live/connection-banner.tsx';
import { dayIfBefore } from '#kit/live/earlier-day.ts';
import { useHubNow } from '#kit/live/hub-clock.ts';
import { useScreenSettings } from '#kit/live/screen-settings.ts';
import { texts as kitTexts } from '#kit/texts.ts';
import { classes } from '#kit/ui/classes.ts';
import { Loading, Placard } from '#kit/ui/placard.tsx';
import { useBox } from '#kit/ui/use-box.ts';
import type { BoardToken } from '#shared/live/protocol.ts';
import { isReadyAt, live, useStage } from './board-feed.ts';
import { texts } from './texts.ts';
import { TokenColumn } from './token-column.tsx';
import { WaitEstimate } from './wait-estimate.tsx';
import styles from './board-screen.module.css';

const UNITS_ON_SHORT_SIDE = 40;

function clockIn(timeZone: string): Intl.DateTimeFormat | null {
  try {
    return new Intl.DateTimeFormat(undefined, { hour: 'numeric', minute: '2-digit', timeZone });
  } catch {
    // An old TV does not know every zone's name, and no clock is better than a wrong one.
    return null;
  }
}

function Clock({ timeZone }: { timeZone: string }): ReactNode {
  const clock = useMemo(() => clockIn(timeZone), [timeZone]);
  const now = useHubNow();
  return <time className={styles.clock}>{clock?.format(now)}</time>;
}

interface TokensProps {
  tokens: readonly BoardToken[];
  unit: number;
  today: string | undefined;
}

function Tokens({ tokens, unit, today }: TokensProps): ReactNode {
  const now = useHubNow();
  const called = useStage();
  const earlierDayOf = dayIfBefore(today);
  const preparing = tokens.filter(({ state }) => state === 'preparing');
  const ready = tokens
    .filter((token) => isReadyAt(now, token))
    .sort((a, b) => Number(b.readyAt) - Number(a.readyAt) || b.tokenNo - a.tokenNo);
  return (
    <>
      <TokenColumn kind="preparing" tokens={preparing} unit={unit} earlierDayOf={earlierDayOf} />
      <TokenColumn kind="ready" tokens={ready} unit={unit} earlierDayOf={earlierDayOf} />
      <div role="status" aria-label={texts.nowReady}>
        {called && (
          <div className={styles.stage}>
            <p className={styles.call}>
              <BellRing size="1em" aria-hidden /> {texts.nowReady} {earlierDayOf(called)}
            </p>
            <p key={called.id} className={styles.called}>
              {called.tokenLabel}
            </p>
            <p className={styles.call}>{texts.pleaseCollect}</p>
          </div>
        )}
      </div>
    </>
  );
}

/** Fills its parent, which must have a height, and is dark whatever surrounds it. */
export function BoardScreen(): ReactNode {
  useEffect(() => live.hold(), []);
  useEffect(prepareSound, []);
  const tokens = live.useOrders();
  const settings = useScreenSettings(live);
  const lost = live.useConnection(({ state }) => state === 'lost');
  const soundBlocked = useSoundBlocked();
  const [ref, box] = useBox();
  const unit = box ? Math.min(box.width, box.height) / UNITS_ON_SHORT_SIDE : 0;

  return (
    <div ref={ref} className={styles.board} style={{ fontSize: unit }} data-theme="dark">
      <ConnectionBanner live={live} />
      <ViewOnly why={settings?.notSelling} />
      <div className={styles.top}>
        {settings?.image && <img className={styles.logo} src={settings.image} alt="" />}
        <h1 className={styles.name} dir="auto">
          {settings?.storeName ?? texts.heading}
        </h1>
        {soundBlocked && (
          <p className={styles.sound}>
            <VolumeX size="1.4em" aria-hidden />
            {kitTexts.soundBlocked}
          </p>
        )}
        {settings?.houseRules.waitEstimate && !lost && <WaitEstimate />}
        {settings && tokens && <Clock timeZone={settings.timeZone} />}
      </div>
      <div className={classes(styles.columns, lost && styles.stale)}>
        {tokens ? (
          <Tokens tokens={tokens} unit={unit} today={settings?.businessDay} />
        ) : lost ? (
          <Placard icon={WifiOff} title={kitTexts.unreachableTitle} text={kitTexts.keepsTrying} />
        ) : (
          <Loading />
        )}
      </div>
    </div>
  );
}
