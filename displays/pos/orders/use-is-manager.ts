import { useUser } from '#kit/api/session.ts';
import { isManager } from '#shared/access/scopes.ts';

export function useIsManager(): boolean {
  const user = useUser();
  return user !== null && isManager(user);
}
