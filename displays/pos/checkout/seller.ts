import { currentUser } from '#kit/api/session.ts';
import { staffAtTill } from '../lock/lock-store.ts';

export interface Seller {
  id: string;
  name: string;
}

/** Whoever is at a paired till, or else the user or till whose credential this is. Null once signed out. */
export function currentSeller(): Seller | null {
  const user = currentUser();
  // The hub credits a name that it does not know as an id to whoever hands the sale in, and tells a manager.
  return user && (staffAtTill() ?? { id: user.userId ?? user.username, name: user.name });
}
