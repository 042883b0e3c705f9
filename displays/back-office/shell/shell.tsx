import { TriangleAlert } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Modal, ModalOverlay, Dialog } from 'react-aria-components';
import { matchPath, Navigate, Outlet, useLocation, useNavigation } from 'react-router-dom';
import { useSWRConfig } from 'swr';
import * as z from 'zod';
import { messageOf } from '#kit/api/request.ts';
import { userMay } from '#kit/api/session.ts';
import { stored } from '#kit/device/stored.ts';
import { ConnectionBanner } from '#kit/live/connection-banner.tsx';
import { useScreenSettingsReading } from '#kit/live/screen-settings.ts';
import { TroubleBanner } from '#kit/live/trouble-banner.tsx';
import { texts as kitTexts } from '#kit/texts.ts';
import { classes } from '#kit/ui/classes.ts';
import { Loading, Placard } from '#kit/ui/placard.tsx';
import { LAPSED_PAGE } from '#shared/access/lapse.ts';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import type { SignedInUser } from '#shared/api/session.ts';
import { live } from '../api/live.ts';
import { GraceBanner } from '../billing/grace-banner.tsx';
import { commonTexts } from '../texts/common.ts';
import { shellTexts } from '../texts/shell.ts';
import { isClosedByLapse, PLACES } from './places.ts';
import { Sidebar } from './sidebar.tsx';
import { StoreContext, storeOf } from './store-context.ts';
import { TopBar } from './top-bar.tsx';
import styles from './shell.module.css';

const storedSidebar = stored('servery.sidebar', z.enum(['expanded', 'collapsed']));

// These have a socket of their own, and say for themselves when it is lost.
const SERVICE_PATHS = [PLACES.pos, PLACES.orders, PLACES.kitchen].map(({ path }) => path);
const SAYING_TROUBLES = [PLACES.pos, PLACES.orders, PLACES.health].map(({ path }) => path);

/** Nothing is written when the day turns, so no topic tells a page that its "today" is over. */
function useRereadAsDayTurns(day: string | undefined): void {
  const { mutate } = useSWRConfig();
  const known = useRef(day);
  useEffect(() => {
    if (known.current && known.current !== day) void mutate(() => true);
    known.current = day;
  }, [day, mutate]);
}

/** In place of a page until the store's settings have been read, which is tried again by itself. */
function Waiting({ error }: { error: unknown }): ReactNode {
  if (!error) return <Loading text={commonTexts.pleaseWait} />;
  return (
    <div role="alert" className={styles.failed}>
      <Placard
        icon={TriangleAlert}
        level={1}
        title={messageOf(error, commonTexts.loadFailed)}
        text={kitTexts.keepsTrying}
      />
    </div>
  );
}

export function Shell({ user, signOut }: { user: SignedInUser; signOut: () => void }): ReactNode {
  const [collapsed, setCollapsed] = useState(() => storedSidebar.read() === 'collapsed');
  const [drawerOpen, setDrawerOpen] = useState(false);
  const { pathname } = useLocation();
  const isLeaving = useNavigation().state === 'loading';
  const content = useRef<HTMLElement>(null);
  const { data: settings, error } = useScreenSettingsReading(live);
  const store = useMemo(() => settings && storeOf(settings), [settings]);
  useRereadAsDayTurns(store?.businessDay);

  const mayListen = userMay(user, SCREEN_SCOPES.office) && !user.lapsed;
  useEffect(() => (mayListen ? live.hold() : undefined), [mayListen]);
  useEffect(() => {
    content.current?.scrollTo(0, 0);
  }, [pathname]);

  function toggle(): void {
    storedSidebar.write(collapsed ? 'expanded' : 'collapsed');
    setCollapsed(!collapsed);
  }

  const showsService = store && SERVICE_PATHS.some((path) => matchPath(path, pathname));
  const saysTroubles = SAYING_TROUBLES.some((path) => matchPath(path, pathname));
  const storeName = store?.storeName ?? '';
  return (
    <div className={styles.shell}>
      <a className={styles.skip} href="#content">
        {shellTexts.skip}
      </a>
      <div className={classes(styles.side, collapsed && styles.collapsed)}>
        <Sidebar {...{ user, storeName, collapsed }} onToggle={toggle} />
      </div>
      <ModalOverlay
        className={styles.backdrop}
        isOpen={drawerOpen}
        onOpenChange={setDrawerOpen}
        isDismissable
      >
        <Modal className={styles.drawer}>
          <Dialog aria-label={shellTexts.navigation}>
            <Sidebar {...{ user, storeName }} collapsed={false} onClose={() => setDrawerOpen(false)} />
          </Dialog>
        </Modal>
      </ModalOverlay>
      <div className={styles.column}>
        <TopBar {...{ user, signOut }} openDrawer={() => setDrawerOpen(true)} />
        {!showsService && <ConnectionBanner live={live} />}
        {!saysTroubles && !user.lapsed && <TroubleBanner live={live} />}
        {store && user.lapsed !== undefined && <GraceBanner store={store} />}
        <main id="content" ref={content} className={styles.content} tabIndex={-1} aria-busy={isLeaving}>
          {store ? (
            <StoreContext value={store}>
              {isClosedByLapse(user, pathname) ? <Navigate to={LAPSED_PAGE} replace /> : <Outlet />}
            </StoreContext>
          ) : (
            <Waiting error={error} />
          )}
        </main>
      </div>
    </div>
  );
}
