import { ChefHat, WifiOff } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { prepareSound } from '#kit/device/chime.ts';
import { ViewOnly } from '#kit/hub-link/view-only.tsx';
import { ConnectionBanner } from '#kit/live/connection-banner.tsx';
import { useScreenSettings } from '#kit/live/screen-settings.ts';
import { texts as kitTexts } from '#kit/texts.ts';
import { classes } from '#kit/ui/classes.ts';
import { Loading, Placard } from '#kit/ui/placard.tsx';
import { useBox, type Box } from '#kit/ui/use-box.ts';
import { KitchenBar } from './kitchen-bar.tsx';
import { holdTicketsStill, live, setPost, useTickets } from './kitchen-feed.ts';
import { ReadyShelf } from './ready-shelf.tsx';
import { RefusedTaps } from './refused-taps.tsx';
import { keptStation } from './remembered-station.ts';
import { texts } from './texts.ts';
import { TicketWall } from './ticket-wall.tsx';
import { useTools } from './use-tools.ts';
import styles from './kitchen-screen.module.css';

const SMALLEST_FONT_PX = 18;
const COMPACT_BELOW_PX = 860;
const ROOMY_FROM_EM = 70;

/** Everything is sized in this. It gives 25 px on a 1080p TV, and 24 px inside the back office's shell on one. */
function fontSizeFor({ width, height }: Box): number {
  const fitting = Math.min(Math.max(width, height) / 66, Math.min(width, height) / 42);
  return Math.max(SMALLEST_FONT_PX, Math.floor(fitting));
}

function Kitchen({ screen }: { screen: Box }): ReactNode {
  useEffect(() => live.hold(), []);
  useEffect(prepareSound, []);
  useEffect(() => setPost(keptStation.read() ?? {}), []);
  const tickets = useTickets();
  const settings = useScreenSettings(live);
  const today = settings?.businessDay;
  const { kitchenTools = false, expo = false, soldOut = false } = settings?.houseRules ?? {};
  useEffect(() => setPost({ today, hasExpo: expo }), [today, expo]);
  const viewOnly = Boolean(settings?.notSelling);
  const compact = screen.width < COMPACT_BELOW_PX;
  const tools = useTools();
  const lost = live.useConnection(({ state }) => state === 'lost');
  const [wallRef, wall] = useBox();
  const [pagerSlot, setPagerSlot] = useState<HTMLElement | null>(null);
  const fontSize = fontSizeFor(screen);

  return (
    <div className={styles.kitchen} style={{ fontSize }} onPointerDown={holdTicketsStill}>
      <ConnectionBanner live={live} />
      <ViewOnly why={settings?.notSelling} />
      <KitchenBar
        roomy={screen.width >= ROOMY_FROM_EM * fontSize}
        {...{ compact, kitchenTools, soldOut, viewOnly }}
        pagerRef={setPagerSlot}
      />
      <div className={classes(styles.work, lost && styles.stale)}>
        <div className={styles.line}>
          <div ref={wallRef} className={styles.wall}>
            {tickets?.length ? (
              wall && (
                <TicketWall
                  tickets={tickets}
                  settings={settings}
                  box={wall}
                  fontSize={fontSize}
                  pagerSlot={pagerSlot}
                />
              )
            ) : (
              <div className={styles.nothing}>
                {lost ? (
                  <Placard icon={WifiOff} title={kitTexts.unreachableTitle} text={kitTexts.keepsTrying} />
                ) : tickets ? (
                  <Placard icon={ChefHat} title={texts.noOrders} text={texts.noOrdersHint} />
                ) : (
                  <Loading />
                )}
              </div>
            )}
          </div>
          {tools && kitchenTools && !compact && <tools.AllDay />}
        </div>
        <RefusedTaps />
        <ReadyShelf fontSize={fontSize} today={today} viewOnly={viewOnly} />
      </div>
      {tools && <tools.Keys hasExpo={expo} soldOut={soldOut} viewOnly={viewOnly} />}
    </div>
  );
}

/** Fills its parent, which must have a height, and is dark whatever surrounds it. The page supplies `Toasts`. */
export function KitchenScreen(): ReactNode {
  const [ref, screen] = useBox();
  return (
    <div ref={ref} className={styles.screen} data-theme="dark">
      {screen && <Kitchen screen={screen} />}
    </div>
  );
}
