import type { CommandContext } from '#core/http/api.ts';
import { isManager } from '#shared/access/scopes.ts';
import { Refusal } from '#shared/refusal.ts';

/** Refuses unless the user is a manager, or one has approved this very command. `deed` follows "can". */
export function needManager({ user, approver }: CommandContext, deed: string): void {
  if (!approver && !isManager(user))
    throw new Refusal(403, `Only a manager can ${deed}.`, { needsManager: true });
}
