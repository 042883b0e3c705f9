import { userMay } from '#kit/api/session.ts';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import type { SignedInUser } from '#shared/api/session.ts';

export const HOME = '/dashboard/home';
export const PROFILE = '/dashboard/profile';

export function landingOf(user: SignedInUser | null): string {
  return userMay(user, SCREEN_SCOPES.home) ? HOME : PROFILE;
}

/** Where `?next=` leads, if that is a page of this origin. Anyone can write such a link. */
export function returnAddress(next: string | null, origin: string): string | null {
  if (!next?.startsWith('/')) return null;
  try {
    const address = new URL(next, origin);
    return address.origin === origin ? address.href : null;
  } catch {
    return null;
  }
}
