import { create } from 'zustand';
import { mayAccess, type Access } from '#shared/access/scopes.ts';
import type { Sent } from '#shared/api/endpoint.ts';
import { rightsOf, sessionApi, type SignedInUser } from '#shared/api/session.ts';
import { storedUnder } from '../device/browser-storage.ts';
import { workFor } from '../device/own-restaurant.ts';
import { stored } from '../device/stored.ts';
import { appRole } from './app-role.ts';
import { Refused, request } from './request.ts';

/** `unknown` until the server has been asked: the cookie may hold a session that this page has not seen. */
export type Session =
  | { state: 'unknown' | 'unreachable' | 'signedOut' }
  | { state: 'signedIn'; user: SignedInUser };

const storedUser = storedUnder(() => 'servery.user', sessionApi.refresh.reply.shape.user);
// Apart, because the same browser's back office is not this screen.
const storedScreen = stored(`servery.screen.${appRole() ?? 'none'}`, sessionApi.refresh.reply.shape.user);

export const useSession = create<Session>(() => {
  const user = storedScreen.read() ?? storedUser.read();
  return user ? { state: 'signedIn', user } : { state: 'unknown' };
});

export function currentUser(session: Session = useSession.getState()): SignedInUser | null {
  return session.state === 'signedIn' ? session.user : null;
}

export function useUser(): SignedInUser | null {
  return useSession(currentUser);
}

export function userMay(user: SignedInUser | null, access: Access): boolean {
  return user ? mayAccess(rightsOf(user), access) : access === 'public';
}

export function rememberUser(user: SignedInUser | null): void {
  if (user && !workFor(user.tenantId)) {
    storedUser.write(null);
    useSession.setState({ state: 'unknown' }, true);
    location.reload();
    return;
  }
  storedScreen.write(user?.screen ? user : null);
  if (!user?.screen) storedUser.write(user);
  useSession.setState(user ? { state: 'signedIn', user } : { state: 'signedOut' }, true);
}

let refreshing: Promise<void> | null = null;

/** Callers at the same moment share one request. Only the server's own 401 signs anyone out. */
export function refreshSession(): Promise<void> {
  refreshing ??= request(sessionApi.refresh, {}, { forAnyRestaurant: true })
    .then(
      ({ user }) => rememberUser(user),
      (error: unknown) => {
        if (error instanceof Refused && error.status === 401) rememberUser(null);
        else if (useSession.getState().state === 'unknown')
          useSession.setState({ state: 'unreachable' }, true);
      },
    )
    .finally(() => (refreshing = null));
  return refreshing;
}

export async function signIn(credentials: Sent<typeof sessionApi.signIn>): Promise<string> {
  const { message, user } = await request(sessionApi.signIn, credentials);
  rememberUser(user);
  return message;
}

export async function signOut(): Promise<string> {
  const { message } = await request(sessionApi.signOut, {});
  rememberUser(null);
  return message;
}
