import { useUser } from '#kit/api/session.ts';
import { isManager } from '#shared/access/scopes.ts';
import { isUnproven, whoIsAt } from '../lock/lock-state.ts';
import { useLock } from '../lock/lock-store.ts';

export function useIsManager(): boolean {
  const user = useUser();
  // Anyone can tap a manager's name while the hub is away.
  const managerAtTill = useLock((lock) => !isUnproven(lock) && whoIsAt(lock)?.isManager === true);
  return managerAtTill || (user !== null && isManager(user));
}
