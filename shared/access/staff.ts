import { isManager, mayAccess, type Rights, type Scope } from './scopes.ts';

// Each rule answers with the reason to refuse, or null. The server enforces them; the screens ask them too.

type Member = Rights & { username: string };

function scopesBeyond(editor: Rights, scopes: readonly Scope[]): string {
  return scopes.filter((scope) => !mayAccess(editor, [scope])).join(', ');
}

/** Editing a user or resetting their password is as good as becoming them, so nobody may reach upwards. */
export function whyNotEdit(editor: Rights, user: Rights): string | null {
  if (user.role === 'admin') return 'Admin accounts cannot be changed here.';
  if (isManager(user) && !isManager(editor)) return 'Only a manager can change a manager.';
  const beyond = scopesBeyond(editor, user.scopes);
  return beyond ? `You cannot change a user who has scopes that you lack: ${beyond}.` : null;
}

export function whyNotDelete(editor: Member, user: Member): string | null {
  return editor.username === user.username ? 'You cannot delete your own account.' : whyNotEdit(editor, user);
}

export function whyNotGrant(editor: Rights, { designation, scopes }: Omit<Rights, 'role'>): string | null {
  if (isManager({ role: 'user', designation }) && !isManager(editor))
    return 'Only a manager can make someone a manager.';
  const beyond = scopesBeyond(editor, scopes);
  return beyond ? `You cannot grant scopes that you lack: ${beyond}.` : null;
}
