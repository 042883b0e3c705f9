import { currentUser } from '#kit/api/session.ts';
import type { Connection } from '#kit/live/live-connection.ts';
import { live } from '../live.ts';

const isLost = ({ state }: Connection): boolean => state === 'lost';

export function isOutOfReach(): boolean {
  return isLost(live.useConnection.getState());
}

export function useOutOfReach(): boolean {
  return live.useConnection(isLost);
}

/** Only a service worker can bring the page back with no hub, and plain HTTP allows none. */
export function canReloadAlone(): boolean {
  return 'serviceWorker' in navigator && navigator.serviceWorker.controller !== null;
}

/** Has the browser ask before it leaves a page that it could not load again. Made for `useEffect`. */
export function guardAgainstReload(): () => void {
  const ask = (event: BeforeUnloadEvent): void => {
    // A hub that has ended the session also closes the socket, and the way to the sign-in page is open.
    if (isOutOfReach() && currentUser() && !canReloadAlone()) event.preventDefault();
  };
  addEventListener('beforeunload', ask);
  return () => removeEventListener('beforeunload', ask);
}
