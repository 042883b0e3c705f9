import type { Api } from '#core/http/api.ts';
import { auditApi } from '#shared/api/audit.ts';
import { listAudit } from './list-audit.ts';
import { auditEdits } from './watch-edits.ts';

export function auditRoutes(api: Api): void {
  api.endCommandsWith(auditEdits);
  api.read(auditApi.list, ({ db }, asked) => listAudit(db, asked));
}
