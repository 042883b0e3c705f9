import { Inbox } from 'lucide-react';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { userMay, useUser } from '#kit/api/session.ts';
import { Button } from '#kit/ui/button.tsx';
import { offlineSalesApi } from '#shared/api/offline-sales.ts';
import { live } from '../live.ts';
import { canReloadAlone, guardAgainstReload, useOutOfReach } from '../offline/reach.ts';
import { checkStorage, countOf, deliverWaiting, startOutbox, useOutbox } from '../outbox/till-outbox.ts';
import { texts } from '../texts.ts';
import { showWaiting } from './open-waiting.ts';
import styles from './waiting.module.css';

// Always mounted, so it is fetched while there is still a hub to fetch it from.
const WaitingDialogs = lazy(() => import('./waiting-dialogs.tsx'));

function useAdvice(outOfReach: boolean, closed: boolean): string | null {
  const view = useOutbox();
  const maySell = userMay(useUser(), offlineSalesApi.replay.access);
  const next = view.waiting?.find(({ trouble }) => !trouble?.setAside);
  const { bar } = texts.waiting;
  if (closed && countOf(view) === 0) return null;
  if (!maySell) return countOf(view) > 0 ? bar.needsSeller : null;
  if (!view.stores) return outOfReach ? texts.storage.cannotSell : texts.storage.needsHub;
  if (next) return [next.trouble?.message, bar.notInKitchen].filter(Boolean).join(' ');
  if (outOfReach && !closed) return bar.keepSelling;
  return countOf(view) > 0 ? bar.stuck : null;
}

/** Says what the hub's absence means for this till, and counts the orders that wait for it. */
export function WaitingBar({ closed }: { closed: boolean }): ReactNode {
  const outOfReach = useOutOfReach();
  const count = useOutbox(countOf);
  const advice = useAdvice(outOfReach, closed);
  const fragile = outOfReach && !closed && !canReloadAlone();

  useEffect(guardAgainstReload, []);
  useEffect(() => {
    startOutbox();
    void checkStorage(null);
    return live.onLive(deliverWaiting);
  }, []);

  return (
    <>
      {(advice || fragile) && (
        <section className={styles.bar} aria-label={texts.waiting.title}>
          <p role="status">
            {advice} {fragile && <strong>{texts.waiting.bar.doNotReload}</strong>}
          </p>
          {count > 0 && (
            <Button icon={Inbox} onClick={() => showWaiting({ name: 'list' })}>
              {texts.waiting.count(count)}
            </Button>
          )}
        </section>
      )}
      <Suspense>
        <WaitingDialogs />
      </Suspense>
    </>
  );
}
